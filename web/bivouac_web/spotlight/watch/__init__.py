"""The screens of the night watch."""
