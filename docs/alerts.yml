# Prometheus alerts for Tilehold, to list under rule_files. monitoring.md describes the metrics.
groups:
  - name: tilehold
    rules:
      - alert: TileholdDown
        expr: up{job="tilehold"} == 0
        for: 2m
        annotations:
          summary: The daemon does not answer.
      - alert: TileholdUnhealthy
        expr: tilehold_healthy == 0
        for: 1m
        annotations:
          summary: A zone or the store is stuck, or cannot write. /healthz says which.
      - alert: TileholdBackupLate
        expr: time() - tilehold_last_backup_timestamp_seconds > 26 * 3600
        for: 2h
        annotations:
          summary: There has been no good backup for over a day.
      - alert: TileholdDiskLow
        expr: tilehold_disk_free_bytes < 2 * tilehold_database_bytes + 500e6
        for: 10m
        annotations:
          summary: The disk is running out of room for saves and backups.
      - alert: TileholdClockJumped
        expr: tilehold_clock_doubted == 1
        annotations:
          summary: Check the system's date within a day, before anything is deleted by it.
      - alert: TileholdSlowTicks
        expr: histogram_quantile(0.99, rate(tilehold_tick_duration_seconds_bucket[5m])) > 0.025
        for: 10m
        annotations:
          summary: Ticks take over half of their 50 ms.
