"""The only Python that touches `js` or `pyscript`."""
