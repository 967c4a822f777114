"""A first lesson. Its place is in its address, so it stores nothing until its match."""
