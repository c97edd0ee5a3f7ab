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
        # Only a daemon with a database takes backups.
        expr: time() - tilehold_last_backup_timestamp_seconds > 26 * 3600 and tilehold_database_bytes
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
  # A single daemon has none of these metrics, so they never fire for it.
  - name: tilehold-cluster
    rules:
      - alert: TileholdRoleMissing
        expr: max by (job, role) (tilehold_nodes) == 0
        for: 1m
        annotations:
          summary: No node with the role {{ $labels.role }} is serving.
      - alert: TileholdCutOff
        expr: tilehold_nats_connected == 0
        for: 30s
        annotations:
          summary: This node cannot reach the others through NATS.
      - alert: TileholdLeaseLost
        expr: tilehold_lease_held == 0
        for: 1m
        annotations:
          summary: JetStream does not answer, so no zone can start or move. Check that most NATS servers are up.
      - alert: TileholdMessagesLost
        expr: increase(tilehold_gaps_total[5m]) > 10
        for: 10m
        annotations:
          summary: Messages between nodes keep being lost. Check the network, and NATS's log for slow consumers.
