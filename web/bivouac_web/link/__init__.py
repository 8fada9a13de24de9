"""A live link between the phones at a table. It is a download of its own, fetched when first asked for."""
