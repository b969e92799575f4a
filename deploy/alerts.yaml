# Prometheus rules for a scrape job named "casino". docs/operations.md says what to do for each.
# Every API process reports the same figures, hence max and never sum.
groups:
  - name: casino
    rules:
      - alert: CasinoDown
        expr: absent(up{job="casino"} == 1)
        for: 1m
      - alert: DatabaseDown
        expr: max(casino_database_up) == 0
        for: 30s
      - alert: RoundUnresolved
        expr: max(casino_oldest_unresolved_round_seconds) > 10
      - alert: SettlementSlow
        expr: max(casino_settlement_latency_seconds{quantile="0.5"}) > 1
        for: 5m
      - alert: OpenDiscrepancies
        expr: max(casino_open_discrepancies) > 0
      - alert: StampsOverdue
        expr: max(casino_oldest_unstamped_checkpoint_seconds) > 900
      - alert: ScheduleStopped
        expr: >-
          sum(max by (table) (increase(casino_rounds_total[1h]))) > 0
          unless time() - max(casino_last_reconciliation_timestamp_seconds) < 3600
        for: 2h
