"""`bivouac bench`. Each part is a module with `measure(lab) -> Iterator[Figure]`."""
