"""What every process has: settings, signals, probes, logs, metrics and background tasks."""
