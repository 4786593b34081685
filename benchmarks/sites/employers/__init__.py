"""Ordinary sites of small employers, as a web agency or a member of staff would make them."""
