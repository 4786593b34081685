"""The employer on loopback that the demo and the tests apply to."""
