"""Countries, regions and towns, understood as places."""
