"""What is kept on the phone. docs/formats.md lists the keys."""
