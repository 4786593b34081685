"""What the person can do. The terminal and the web inbox both call these, and decide nothing themselves."""
