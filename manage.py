#!/usr/bin/env python
from brisca_site.cli import main

if __name__ == "__main__":
    main()
