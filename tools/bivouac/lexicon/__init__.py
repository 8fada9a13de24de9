"""Builds the partner's lexicons from open models and dictionaries: see docs/partner.md."""
