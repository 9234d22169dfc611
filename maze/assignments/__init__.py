"""The five course assignments. Each is a format, a preset of options, and a printer."""
