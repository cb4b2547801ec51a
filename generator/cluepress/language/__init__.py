"""This package has letters, dictionaries, blocked words, stems and nearness in meaning."""
