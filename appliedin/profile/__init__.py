"""The person's facts and preferences, as profile.toml holds them."""
