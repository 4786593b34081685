"""The truth guard: a reworded line may say only what its own source line says."""
