#!/usr/bin/env python
from qc.cli import main

if __name__ == "__main__":
    main()
