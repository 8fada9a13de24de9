"""The modes that every title has. The voyages have a folder of their own."""
