"""From a divergence to the smallest case that still shows it."""
