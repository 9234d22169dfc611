"""Every figure is compared with another from the same run. `make bench ONLY=name` runs some."""
