"""Campaigns: a run's work, spread over jobs and gathered into its folder."""
