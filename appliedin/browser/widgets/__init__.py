"""How each kind of widget is filled and read back."""
