openapi: 3.1.0
info:
  title: Crazy 4 Casino
  version: '1'
  description: Money is an integer of cents. Errors are RFC 9457 problems with a stable
    code.
paths:
  /api/v1/adjustments:
    get:
      operationId: list_adjustments
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List the mispays, corrections and amendments of bets that were posted
        in a period
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - mispay
          - correction
          - amendment
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: round
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Corrections
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAdjustmentAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/alerts:
    get:
      operationId: list_alerts
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: List the alerts that nobody has reviewed, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      tags:
      - Alerts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAlertAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/alerts/{alert}/review:
    post:
      operationId: review_alert
      description: 'For: auditor, manager, pit_boss.'
      summary: Mark an alert as seen
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: alert
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Alerts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Remark'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlertAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/amendments:
    get:
      operationId: list_amendments
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List the amendments posted in a period
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - moves
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Amendments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAmendmentAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/cash-outs:
    post:
      operationId: record_cash_out
      description: 'For: cashier.'
      summary: Record cash paid at the cage. An excluded player may cash out too,
        and the pit is alerted
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CashOut'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashOutAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/cash-outs/{entry}/void:
    post:
      operationId: void_cash_out
      description: 'For: manager, pit_boss.'
      summary: Void a mistyped cash out. It stays on record, and raises an exception
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: entry
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CashOutVoid'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashOutAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/cash-worksheet:
    get:
      operationId: cash_worksheet
      description: |-
        It goes by what is known now, for closed days too. Nothing is filed.

        For: manager.
      summary: List what a currency report needs, for each person and day above the
        threshold
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Cash reporting
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfWorksheetLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/casino-log:
    get:
      operationId: list_casino_events
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: 'List the casino''s own events: sign-ins and failures, staff, rule
        sets, days and exports'
      parameters:
      - in: query
        name: actor
        schema:
          maxLength: 60
          type: string
      - in: query
        name: after
        schema:
          default: 0
          exclusiveMaximum: 1000000000000000000
          minimum: 0
          type: integer
        description: Only events with a higher number.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: query
        name: kind
        schema:
          maxLength: 60
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: newest_first
        schema:
          default: false
          type: boolean
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: A gaming day, inclusive.
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfEventAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/chart-of-accounts:
    get:
      operationId: list_chart_of_accounts
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List each of the journal's accounts with its number, and any lines
        for a game or a pit
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
        description: 'Default: the present chart.'
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfChartLineAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: set_chart_line
      description: |-
        It holds for every gaming day that is not yet closed. Closed days keep their numbers.

        For: manager.
      summary: Give an account its number in the general ledger. The answer is the
        whole chart
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChartLineRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfChartLineAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/checkpoints:
    get:
      operationId: list_checkpoints
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: List signed checkpoints, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - heads
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfCheckpointAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: create_checkpoint
      description: 'For: auditor, manager.'
      summary: Sign the heads of all logs now
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckpointAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/checkpoints/{number}:
    get:
      operationId: get_checkpoint
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: Read a checkpoint
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckpointAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/drop-boxes:
    get:
      operationId: list_drop_boxes
      description: 'For: auditor, counter, manager, pit_boss, regulator, surveillance;
        a service key with `view_drop_boxes`.'
      summary: List drop boxes, one for each shift, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - counts
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: uncounted
        schema:
          default: false
          type: boolean
        description: Only boxes that are off the table and not agreed.
      tags:
      - Count room
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfDropBox'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/drop-counts/import:
    post:
      operationId: import_drop_counts
      description: |-
        The body is the file. A row names a `table`, a `shift` or `gaming day`, and an `amount`
        (not in cents), `cash` and `coins`, or bills under headings such as `$20`. One refused row
        refuses the file.

        For: counter.
      summary: Import your blind counts from a CSV or XLSX file
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: query
        name: date_order
        schema:
          type: string
          enum:
          - day_first
          - month_first
        description: For dates such as 02/03/2026.
      - in: query
        name: decimal_mark
        schema:
          enum:
          - .
          - ','
          type: string
        description: For amounts such as 1.250.
      - in: query
        name: encoding
        schema:
          maxLength: 40
          type: string
        description: 'Of a text file, such as `utf-8` or `cp1250`. Default: worked
          out.'
      - in: query
        name: preview
        schema:
          default: false
          type: boolean
        description: Show how the file reads, and change nothing.
      tags:
      - Count room
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CountImport'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/events:
    get:
      operationId: stream_floor_events
      description: |-
        Server-Sent Events. Each `id` is a position on the floor, and each `data` an `EventAnswer`.

        For: auditor, manager, pit_boss, regulator, surveillance; a service key with `view_floor`.
      summary: Follow every table's events, and all alerts, as they happen
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: Resume after this event, whatever `after` says. `0` gives everything.
      - in: query
        name: after
        schema:
          default: now
          maxLength: 8000
          type: string
        description: An event's id, `0` for the beginning, or `now`.
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusion-imports:
    get:
      operationId: list_imports
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_exclusions`.'
      summary: List the imports that changed anything, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Exclusions
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfImportAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusion-imports/{taken}/undo:
    post:
      operationId: undo_import
      description: 'For: manager.'
      summary: 'Take back a list''s last import: the rows that it added go, and those
        it dropped return'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: taken
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportUndoing'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportUndone'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusions:
    get:
      operationId: list_exclusions
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_exclusions`.'
      summary: List exclusions, ended and lifted ones too, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: search
        schema:
          maxLength: 120
          minLength: 1
          type: string
        description: Parts of a name in any order, or a card number. Needs `view_players`.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Exclusions
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfExclusionAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: exclude_player
      description: 'For: manager, pit_boss.'
      summary: Exclude a player. If they are seated, the pit is alerted
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExclusion'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExclusionAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusions/{exclusion}/lift:
    post:
      operationId: lift_exclusion
      description: 'For: manager.'
      summary: End an exclusion early. It stays on record
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: exclusion
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Lifting'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExclusionAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusions/{exclusion}/namesakes:
    post:
      operationId: clear_namesake
      description: 'For: manager.'
      summary: Record that a player is not the person whom a list's row means
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: exclusion
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NamesakeFinding'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExclusionAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusions/columns:
    post:
      operationId: read_list_columns
      description: 'For: manager, pit_boss.'
      summary: List a file's sheets and columns, so that they can be mapped by hand.
        Nothing changes
      parameters:
      - in: query
        name: columns
        schema:
          maxLength: 4000
          type: string
        description: 'Headings mapped by hand, as JSON: `{"Licensee": "name", "Type":
          "ignore"}`. An import keeps them. Default: those kept for this regulator.'
      - in: query
        name: encoding
        schema:
          maxLength: 40
          type: string
        description: 'Of a text file, such as `utf-8` or `cp1250`. Default: worked
          out.'
      - in: query
        name: regulator
        schema:
          maxLength: 120
          minLength: 1
          type: string
        description: Whose list it is.
      - in: query
        name: sheets
        schema:
          maxLength: 4000
          type: string
        description: 'The sheets to read, as a JSON list. Default: all that have names.'
      tags:
      - Exclusions
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListLayout'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exclusions/import:
    post:
      operationId: import_exclusions
      description: 'For: manager, pit_boss.'
      summary: Import a regulator's list from CSV or XLSX, whole or not at all
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: query
        name: columns
        schema:
          maxLength: 4000
          type: string
        description: 'Headings mapped by hand, as JSON: `{"Licensee": "name", "Type":
          "ignore"}`. An import keeps them. Default: those kept for this regulator.'
      - in: query
        name: date_order
        schema:
          type: string
          enum:
          - day_first
          - month_first
        description: For dates such as 03/04/2026.
      - in: query
        name: encoding
        schema:
          maxLength: 40
          type: string
        description: 'Of a text file, such as `utf-8` or `cp1250`. Default: worked
          out.'
      - in: query
        name: frees
        schema:
          minimum: 0
          type: integer
        description: The preview's `frees`. Needed if anyone would be freed.
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - self_excluded
          - barred
          default: self_excluded
        description: For rows that state none.
      - in: query
        name: preview
        schema:
          default: false
          type: boolean
        description: Answer as an import would, and change nothing.
      - in: query
        name: regulator
        schema:
          maxLength: 120
          minLength: 1
          type: string
        description: Whose list it is.
      - in: query
        name: replace
        schema:
          default: false
          type: boolean
        description: Drop this regulator's rows that the file lacks. A manager imports
          it.
      - in: query
        name: sheets
        schema:
          maxLength: 4000
          type: string
        description: 'The sheets to read, as a JSON list. Default: all that have names.'
      tags:
      - Exclusions
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListOutcome'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exports:
    get:
      operationId: list_exports
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: List exports, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfExportAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: request_export
      description: 'For: auditor, manager.'
      summary: Have a worker build a gaming day's signed audit bundle
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Audit
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExportRequest'
        required: true
      security:
      - bearer: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExportAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exports/{export}:
    get:
      operationId: get_export
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: Read an export's progress
      parameters:
      - in: path
        name: export
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExportAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/exports/{export}/download:
    get:
      operationId: download_export
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: Download a bundle that is ready
      parameters:
      - in: path
        name: export
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/findings:
    get:
      operationId: list_findings
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List what each day's latest reconciliation found
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: unexplained
        schema:
          default: false
          type: boolean
      tags:
      - Reconciliation
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfFindingAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/findings/{finding}/approve:
    post:
      operationId: approve_finding
      description: 'For: auditor, manager.'
      summary: Approve someone else's explanation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: finding
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Reconciliation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Approval'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FindingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/findings/{finding}/explain:
    post:
      operationId: explain_finding
      description: 'For: auditor, manager, pit_boss.'
      summary: Explain a finding
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: finding
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Reconciliation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExplanationRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FindingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/floor:
    get:
      operationId: get_floor
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: See every table at a glance, and what needs attention
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - attention
          - summary
          - tables
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FloorAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/floor-log:
    get:
      operationId: list_floor_events
      description: |-
        A page may be short, or even empty, and still have a `next`.

        For: auditor, manager, pit_boss, regulator, surveillance; a service key with `view_floor`.
      summary: List every table's events, and all alerts, after a position
      parameters:
      - in: query
        name: after
        schema:
          default: '0'
          maxLength: 8000
          type: string
        description: A `position`, `0` for the beginning, or `now`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FloorEvents'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/gaming-days:
    get:
      operationId: list_days
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List the days that have entries and are not closed, oldest first
      parameters:
      - in: query
        name: closed
        schema:
          default: false
          type: boolean
        description: The closed days instead.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Gaming days
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfListedDay'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/gaming-days/{day}:
    get:
      operationId: get_day
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Read what a day still lacks before it can close
      parameters:
      - in: path
        name: day
        schema:
          type: string
          format: date
        required: true
      tags:
      - Gaming days
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/gaming-days/{day}/close:
    post:
      operationId: close_gaming_day
      description: 'For: auditor, manager.'
      summary: Close a day, which freezes it for good
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: day
        schema:
          type: string
          format: date
        required: true
      tags:
      - Gaming days
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays:
    get:
      operationId: list_hand_pays
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_hand_pays`.'
      summary: List hand pays, newest first. With `reportable`, this is the report
        for tax
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: open
        schema:
          default: false
          type: boolean
        description: Only those that are owed, or void and not got back.
      - in: query
        name: reportable
        schema:
          default: false
          type: boolean
        description: Only those that are reported for tax.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfHandPayAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays/{number}:
    get:
      operationId: get_hand_pay
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_hand_pays`.'
      summary: Read a hand pay
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays/{number}/pay:
    post:
      operationId: pay_hand_pay
      description: 'For: cashier.'
      summary: Pay a verified award, or withhold one that is held
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandPayment'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays/{number}/print:
    get:
      operationId: print_hand_pay
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_hand_pays`.'
      summary: Get a hand pay's slip as a page to print and sign
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays/{number}/take-back:
    post:
      operationId: take_back_hand_pay
      description: 'For: cashier.'
      summary: Undo a payment, with a supervisor
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingBack'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/hand-pays/{number}/verify:
    post:
      operationId: verify_hand_pay
      description: 'For: manager, pit_boss.'
      summary: Say that the hand is what was keyed. If it is not, amend the round
        instead
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandPayAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/health/live:
    get:
      operationId: liveness
      description: 'For: anyone.'
      summary: Check that the process answers
      tags:
      - Health
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/health/ready:
    get:
      operationId: readiness
      description: |-
        That takes the database, room on its disk, settings that fit it, and a sound shuffle. It does
        not take Redis.

        For: anyone.
      summary: Check that rounds can be played
      tags:
      - Health
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/house:
    get:
      operationId: get_house
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: Read the house's calendar, currency and controls
      tags:
      - House
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/house/calendar:
    post:
      operationId: change_calendar
      description: |-
        It replaces any change that was planned for that day or later.

        For: manager.
      summary: Plan another time zone or cut-off, from a gaming day that has not begun
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - House
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CalendarChange'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/house/clock:
    post:
      operationId: confirm_clock
      description: 'For: manager.'
      summary: Confirm the date after a long closure
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - House
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockConfirmation'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/identity-checks/{check}/withdraw:
    post:
      operationId: withdraw_identity_check
      description: 'For: manager, pit_boss.'
      summary: Withdraw a check that is wrong. It stays on record, and raises an exception
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: check
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckWithdrawal'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots:
    get:
      operationId: list_jackpots
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: List the jackpots
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfJackpotAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: open_jackpot
      description: 'For: manager.'
      summary: Open a jackpot, which the house seeds with its reset amount
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewJackpot'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JackpotAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}:
    get:
      operationId: get_jackpot
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: Read a jackpot and its meter
      parameters:
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JackpotAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    patch:
      operationId: change_jackpot
      description: 'For: manager.'
      summary: Change a jackpot's terms. The house makes the meter up to a higher
        reset
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedJackpotChange'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JackpotAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}/close:
    post:
      operationId: close_jackpot
      description: 'For: manager.'
      summary: Close a jackpot. The house takes back its seed, and all the rest goes
        to another's meter
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JackpotClosing'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JackpotAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}/log:
    get:
      operationId: list_jackpot_events
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: 'List a jackpot''s own events: its terms, hits, moves and readings'
      parameters:
      - in: query
        name: actor
        schema:
          maxLength: 60
          type: string
      - in: query
        name: after
        schema:
          default: 0
          exclusiveMaximum: 1000000000000000000
          minimum: 0
          type: integer
        description: Only events with a higher number.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: kind
        schema:
          maxLength: 60
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: newest_first
        schema:
          default: false
          type: boolean
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: A gaming day, inclusive.
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfEventAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}/move:
    post:
      operationId: move_jackpot
      description: 'For: manager.'
      summary: Move some of a meter to another jackpot's
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Jackpots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JackpotMove'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JackpotAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}/sign:
    get:
      operationId: read_sign
      description: 'For: anyone.'
      summary: Read the meter and the pay table, with the sign's key as the bearer
        token
      parameters:
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
        description: 'Whose pay table. Default: the first''s.'
      tags:
      - Jackpots
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/jackpots/{jackpot}/sign-key:
    post:
      operationId: issue_sign_key
      description: 'For: manager.'
      summary: Issue the key for a jackpot's signs. The last one stops working
      parameters:
      - in: path
        name: jackpot
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Jackpots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignKey'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/lock-outs:
    get:
      operationId: list_lock_outs
      description: 'For: manager.'
      summary: List the names, addresses and co-signers that too many wrong guesses
        have locked out
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfLockOutAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/lock-outs/lift:
    post:
      operationId: lift_lock_out
      description: 'For: manager.'
      summary: Lift a lock-out. The answer lists those that are left
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LockOutSource'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfLockOutAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers:
    get:
      operationId: list_markers
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_markers`.'
      summary: List markers, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: held_by
        schema:
          enum:
          - pit
          - cage
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: open
        schema:
          default: false
          type: boolean
        description: Only those that are owed.
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      tags:
      - Markers
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfMarkerAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers/{number}:
    get:
      operationId: get_marker
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_markers`.'
      summary: Read a marker
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarkerAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers/{number}/payments:
    post:
      operationId: pay_marker
      description: |-
        After a part payment, `replaced_by` is the new marker for the rest.

        For: cashier, manager, pit_boss.
      summary: 'Take a payment: a supervisor at any open table, or a cashier at the
        cage'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkerPayment'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaidMarker'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers/{number}/print:
    get:
      operationId: print_marker
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_markers`.'
      summary: Get a marker as a page to print and sign
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers/{number}/transfer:
    post:
      operationId: transfer_marker
      description: 'For: cashier, manager, pit_boss.'
      summary: Sign an unpaid marker over to the cage, or back to the pit
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkerTransfer'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarkerAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/markers/{number}/void:
    post:
      operationId: void_marker
      description: 'For: manager, pit_boss.'
      summary: Void a marker on which nothing has been paid. The chips go back, and
        it keeps its number
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkerVoid'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarkerAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/notice-channels:
    get:
      operationId: list_notice_channels
      description: 'For: manager.'
      summary: List the channels that the operator has set up, and what is sent to
        each
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Notices
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channels'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/notice-channels/{channel}:
    patch:
      operationId: choose_notices
      description: 'For: manager.'
      summary: Choose the alerts that a channel is sent, and when it gets the morning
        report
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: channel
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNoticeChoice'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChannelAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/notice-channels/{channel}/test:
    post:
      operationId: send_notice_test
      description: 'For: manager.'
      summary: Have a test sent, once. The result appears among the notices
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: channel
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticeTest'
      security:
      - bearer: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeLine'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/notices:
    get:
      operationId: list_notices
      description: 'For: manager.'
      summary: List the notices that wait, and those of the last 30 days, newest first
      parameters:
      - in: query
        name: channel
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Notices
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfNoticeLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/pits:
    get:
      operationId: list_pits
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: List the pits that have tables in service
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPitAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/player-lookalikes:
    get:
      operationId: find_lookalikes
      description: 'For: cashier, manager, pit_boss, surveillance; a service key with
        `view_players`.'
      summary: List the players who may be this person, the likeliest first. Ask before
        enrolling
      parameters:
      - in: query
        name: date_of_birth
        schema:
          format: date
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: name
        schema:
          maxLength: 120
          minLength: 1
          type: string
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfLookalike'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/player-results:
    get:
      operationId: list_player_results
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List what each player won in a period's rounds, in all or under each
        dealer. Winners lead
      parameters:
      - in: query
        name: by
        schema:
          default: player
          enum:
          - player
          - dealer,player
          type: string
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPlayerResultLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players:
    get:
      operationId: find_players
      description: |-
        Case and accents are ignored. With no filter, this lists all who have a name or description.

        For: cashier, manager, pit_boss, surveillance; a service key with `view_players`.
      summary: Search by name, description, number or card number, newest first
      parameters:
      - in: query
        name: card_number
        schema:
          pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
          type: string
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 25
          maximum: 200
          minimum: 1
          type: integer
      - in: query
        name: search
        schema:
          maxLength: 120
          minLength: 1
          type: string
        description: Parts of a name or description, in any order, or a player's number.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPlayerAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: enrol_player
      description: 'For: cashier, manager, pit_boss.'
      summary: Enrol a player. Someone on the regulator's list is enrolled as `excluded`
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Enrolment'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}:
    get:
      operationId: read_player
      description: 'For: cashier, manager, pit_boss, surveillance; a service key with
        `view_players`.'
      summary: Read a player. A merged id answers with the record that was kept
      parameters:
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    patch:
      operationId: amend_player
      description: 'For: cashier, manager, pit_boss.'
      summary: Name an anonymous player, correct a detail, or replace a card
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerDetails'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/card:
    get:
      operationId: read_card_number
      description: 'For: cashier, manager, pit_boss, surveillance; a service key with
        `view_card_numbers`.'
      summary: Read the card of the player with this id, and nothing else about them
      parameters:
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerCard'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/cash:
    get:
      operationId: list_cash_entries
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_cash_log`.'
      summary: List the cash in and out behind a person's total for a gaming day
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
        description: 'Default: today.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Cash reporting
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfCashEntryAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/credit-line:
    get:
      operationId: get_credit_line
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_markers`.'
      summary: Read a player's credit line, and what they owe
      parameters:
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreditAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: set_credit_line
      description: 'For: manager.'
      summary: Set the most that a player may owe on markers
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Markers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCreditLine'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreditAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/identity-checks:
    get:
      operationId: list_identity_checks
      description: 'For: cashier, manager, pit_boss, surveillance; a service key with
        `view_players`.'
      summary: List a person's checks, newest first, without the address or any number
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Cash reporting
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfCheckAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: record_identity_check
      description: 'For: cashier, manager, pit_boss.'
      summary: Record who a player proved to be, or that they refused. The day's latest
        counts
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PapersSeen'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CashLogLine'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/merge:
    post:
      operationId: merge_player
      description: 'For: manager, pit_boss.'
      summary: Record that two players are one person
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerMerge'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/rating:
    get:
      operationId: get_rating
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Rate a player by session, gaming day or trip, newest first
      parameters:
      - in: query
        name: by
        schema:
          type: string
          enum:
          - session
          - day
          - trip
          default: session
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: a year before `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/rounds:
    get:
      operationId: list_players_rounds
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List a player's hands at every table, newest first
      parameters:
      - in: query
        name: changed
        schema:
          type: boolean
        description: By a mispay, correction, amendment or void.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: query
        name: in_play_since
        schema:
          format: date-time
          type: string
        description: Had not ended before.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: query
        name: seat
        schema:
          maximum: 7
          minimum: 1
          type: integer
      - in: query
        name: settled
        schema:
          type: boolean
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - changes
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: A gaming day, inclusive.
      - in: query
        name: until
        schema:
          format: date-time
          type: string
        description: Dealt before.
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPlayedHand'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/players/{player}/unmerge:
    post:
      operationId: unmerge_player
      description: 'For: manager, pit_boss.'
      summary: Part a merged record from the one that was kept. Each takes back its
        own history
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: player
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerUnmerge'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerRecord'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/possible-matches:
    get:
      operationId: list_possible_matches
      description: 'For: cashier, manager, pit_boss, surveillance; a service key with
        `view_players`.'
      summary: List possible matches, each with both records and why, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: undecided
        schema:
          default: false
          type: boolean
        description: Only those that wait for the pit.
      tags:
      - Exclusions
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfMatchAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/possible-matches/{match}/clear:
    post:
      operationId: clear_match
      description: 'For: manager, pit_boss.'
      summary: Record that the player is someone else. It is not asked again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: match
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchFinding'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/possible-matches/{match}/confirm:
    post:
      operationId: confirm_match
      description: 'For: manager, pit_boss.'
      summary: Record that the player is that person. The exclusion holds for them
        at once
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: match
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchFinding'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/possible-matches/{match}/reopen:
    post:
      operationId: reopen_match
      description: |-
        Only a manager reopens one that was confirmed.

        For: manager, pit_boss.
      summary: Take back a verdict, and answer with the match as it is asked anew
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: match
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Exclusions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchFinding'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/public-keys:
    get:
      operationId: list_public_keys
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: List the signing keys' public halves, the current one first
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPublicKey'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rated-games:
    get:
      operationId: list_rated_games
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: List the games that a rated table may be
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfRatedGameAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: add_rated_game
      description: 'For: manager.'
      summary: Add a game for rated tables
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRatedGame'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedGameAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rated-games/{game}:
    patch:
      operationId: change_rated_game
      description: 'For: manager.'
      summary: Change a rated game's figures. Ratings that have been noted keep the
        old ones
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: game
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRatedGameChange'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatedGameAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rated-seats:
    get:
      operationId: list_rated_seats
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: List every seat of the open rated tables, with its player and rating
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfRatedSeat'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/ratings:
    get:
      operationId: list_finished_ratings
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List the finished ratings of a day or a period, as they now stand,
        in order of seating
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FinishedRatings'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/receivables:
    get:
      operationId: list_receivables
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_receivables`.'
      summary: List what players owe and are owed, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: open
        schema:
          default: false
          type: boolean
        description: Only those with something outstanding.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Amendments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfReceivableAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/receivables/{number}/settle:
    post:
      operationId: settle_receivable
      description: 'For: cashier.'
      summary: Collect, pay or write off a receivable, in whole or in part
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReceivableSettling'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReceivableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reconciliations:
    get:
      operationId: list_reconciliations
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List reconciliation runs, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Reconciliation
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfReconciliationAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: request_reconciliation
      description: 'For: auditor, manager, pit_boss.'
      summary: Have a worker reconcile a gaming day
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Reconciliation
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReconciliationRequest'
      security:
      - bearer: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReconciliationAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reconciliations/{run}:
    get:
      operationId: get_reconciliation
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Read a reconciliation run
      parameters:
      - in: path
        name: run
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Reconciliation
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReconciliationAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/believability:
    get:
      operationId: believability_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Split win into edge, player error and luck, and flag what chance does
        not explain
      parameters:
      - in: query
        name: by
        schema:
          default: table
          pattern: ^(table|dealer|shift|day|month|year|game|pit)(,(table|dealer|shift|day|month|year|game|pit)){0,7}$
          type: string
        description: One or more of table, dealer, shift, day, month, year, game,
          pit, with commas between.
      - in: query
        name: confidence
        schema:
          default: 0.99
          maximum: 0.9999
          minimum: 0.5
          type: number
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 31
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfBelievabilityLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/cash-log:
    get:
      operationId: cash_log
      description: |-
        A closed day's lines are those that it closed with.

        For: auditor, cashier, manager, pit_boss, regulator, surveillance; a service key with `view_cash_log`.
      summary: List each person and gaming day with cash in, or cash out, from the
        logging figure up
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: flagged
        schema:
          default: false
          type: boolean
        description: Only those above the reporting threshold.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: restated
        schema:
          default: false
          type: boolean
        description: 'Closed days too by what is known now: later voids, merges and
          checks.'
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Cash reporting
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfCashLogLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/changes-to-closed-days:
    get:
      operationId: late_changes_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report what was posted in a period to put right the counts of days
        that had closed
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfLateChangeLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/cumulative-win:
    get:
      operationId: cumulative_win_report
      description: |-
        Each row covers all play from the period's start up to and including its day, shift or round.

        For: auditor, manager, pit_boss, regulator, surveillance; a service key with `view_reports`.
      summary: Chart the win inside the range that chance explains
      parameters:
      - in: query
        name: by
        schema:
          default: day
          enum:
          - day
          - shift
          - round
          type: string
        description: '`round` is for a period of up to 10,000 hands.'
      - in: query
        name: confidence
        schema:
          default: 0.99
          maximum: 0.9999
          minimum: 0.5
          type: number
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: points
        schema:
          default: 20
          maximum: 400
          minimum: 1
          type: integer
        description: A longer series is thinned to this many.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfBelievabilityLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/exceptions:
    get:
      operationId: exceptions_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List every alert of a period, reviewed or not
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - floor_called
          - low_tray
          - opener_differs
          - closer_differs
          - large_award
          - round_stuck
          - round_voided
          - round_corrected
          - buy_in_corrected
          - play_cut
          - mispay
          - slip_voided
          - paper_slip
          - drop_recounted
          - rule_set_override
          - excluded_player
          - cash_threshold
          - cash_out_voided
          - secret_lost
          - clock_jumped
          - entry_amended
          - play_changed
          - paper_record
          - slip_disputed
          - receivable_written_off
          - players_parted
          - possible_match
          - under_age
          - list_changed
          - withholding
          - identity_lacking
          - seated_twice
          - over_credit_line
          - hand_pay_undone
          - jackpot_changed
          - meter_above_break_even
          - webhook_failing
          - webhook_stopped
          - notice_failing
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Alerts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAlertAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/house-win:
    get:
      operationId: house_win_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report house win per bet type, beside the theoretical win
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - bets
          - by_game
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HouseWinAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/journal:
    get:
      operationId: journal_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: 'Report the general-ledger journal: debits and credits by account,
        and win per bet type'
      parameters:
      - in: query
        name: chart
        schema:
          default: as_closed
          enum:
          - as_closed
          - present
          type: string
        description: Which chart numbers a closed day.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - by_number
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JournalAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/markers:
    get:
      operationId: markers_report
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_markers`.'
      summary: Report what is owed on markers, by age
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 1000
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - by_age
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
        description: Where the chips were lent.
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'As this gaming day ended. Default: today.'
      tags:
      - Markers
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutstandingMarkers'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/master-game:
    get:
      operationId: master_game_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: 'Report each table and shift: counted win beside the bets'
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 1000
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfShiftLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/mispays:
    get:
      operationId: mispays_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report how often bets at live tables were paid wrongly
      parameters:
      - in: query
        name: by
        schema:
          default: dealer
          pattern: ^(table|dealer|shift|day|month|year|game|pit)(,(table|dealer|shift|day|month|year|game|pit)){0,7}$
          type: string
        description: One or more of table, dealer, shift, day, month, year, game,
          pit, with commas between.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 1000
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfMispayLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/mistakes:
    get:
      operationId: mistakes_report
      description: |-
        Those of amended rounds follow the others, on the last page.

        For: auditor, manager, pit_boss, regulator, surveillance; a service key with `view_reports`.
      summary: List the decisions that were not the best, each with its cost
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfMistakeLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/pace:
    get:
      operationId: pace_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report hands per hour and occupancy
      parameters:
      - in: query
        name: by
        schema:
          default: table
          pattern: ^(table|dealer|shift|day|month|year|game|pit)(,(table|dealer|shift|day|month|year|game|pit)){0,7}$
          type: string
        description: One or more of table, dealer, shift, day, month, year, game,
          pit, with commas between.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 1000
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfPaceLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/randomness:
    get:
      operationId: randomness_report
      description: |-
        `casino rng-report` tests a period of any size.

        For: auditor, manager, pit_boss, regulator, surveillance; a service key with `view_reports`.
      summary: Test the decks that were dealt for randomness
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - hands
          - summary
          - tests
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Audit
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RandomnessAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/results:
    get:
      operationId: results_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report win, drop and hold, with game win and theoretical win per bet
        type
      parameters:
      - in: query
        name: by
        schema:
          default: table
          pattern: ^(table|dealer|shift|day|month|year|game|pit)(,(table|dealer|shift|day|month|year|game|pit)){0,7}$
          type: string
        description: One or more of table, dealer, shift, day, month, year, game,
          pit, with commas between.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 1000
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - by_game
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfResultLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/results-to-date:
    get:
      operationId: results_to_date_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report a gaming day's results, and its month and year up to it
      parameters:
      - in: query
        name: by
        schema:
          enum:
          - game
          - pit
          - game,pit
          - pit,game
          type: string
        description: Divides each of the three spans.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - by_game
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfToDateLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/trial-balance:
    get:
      operationId: trial_balance_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report every account's debits, credits and balances
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrialBalance'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/reports/voids:
    get:
      operationId: voids_report
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Report voids by dealer and approver, with what the house would have
        won
      parameters:
      - in: query
        name: by
        schema:
          default: dealer,approver
          enum:
          - dealer
          - approver
          - dealer,approver
          type: string
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfVoidLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rule-sets:
    get:
      operationId: list_rule_sets
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: List every version of every rule set
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
          - side_bets
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Rule sets
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfRuleSetAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: upload_rule_set
      description: |-
        A worker computes its par sheet. The same content again is the same version.

        For: manager.
      summary: 'Upload a rule set: the body is its TOML or JSON file'
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: query
        name: encoding
        schema:
          maxLength: 40
          type: string
        description: 'Of a text file, such as `utf-8` or `cp1250`. Default: worked
          out.'
      tags:
      - Rule sets
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSetAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rule-sets/{reference}:
    get:
      operationId: get_rule_set
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: Read a rule set by name, `name@version` or content hash
      parameters:
      - in: path
        name: reference
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Rule sets
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSetAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rule-sets/{reference}/advice:
    get:
      operationId: advise
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: Value a fold and each Play bet exactly, for any hand. This reads no
        round
      parameters:
      - in: query
        name: cards
        schema:
          maxLength: 100
          type: string
        description: A whole hand, such as `Ks Qd 8h 4c 2s`.
        required: true
      - in: path
        name: reference
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdviceAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/rule-sets/{reference}/par-sheet:
    get:
      operationId: get_par_sheet
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_rule_sets`.'
      summary: Read a rule set's exact par sheet
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: path
        name: reference
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - returns
          - side_bets
          - side_bets_awards
          - summary
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Rule sets
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParSheetAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/service-keys:
    get:
      operationId: list_service_keys
      description: 'For: auditor, manager, regulator; a service key with `view_audit`.'
      summary: List the keys, with their rights and last use
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Service keys
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfServiceKeyAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: issue_service_key
      description: 'For: manager.'
      summary: Issue a key with which another system reads
      tags:
      - Service keys
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewServiceKey'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedServiceKey'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/service-keys/{service_key}:
    delete:
      operationId: revoke_service_key
      description: 'For: manager.'
      summary: Revoke a key, which also ends its event streams
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: service_key
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Service keys
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServiceKeyAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/service-keys/{service_key}/rotate:
    post:
      operationId: rotate_service_key
      description: 'For: manager.'
      summary: Give a key a new secret. The old one stops at once, or after an overlap
      parameters:
      - in: path
        name: service_key
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Service keys
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRotation'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedServiceKey'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/session:
    get:
      operationId: get_session
      description: 'For: auditor, cashier, counter, dealer, manager, pit_boss, regulator,
        runner, surveillance.'
      summary: Read who you are and what you may do
      tags:
      - Sessions
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    delete:
      operationId: sign_out
      description: 'For: auditor, cashier, counter, dealer, manager, pit_boss, regulator,
        runner, surveillance.'
      summary: Revoke your token
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Sessions
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedOut'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/session/password:
    post:
      operationId: change_password
      description: 'For: auditor, cashier, counter, dealer, manager, pit_boss, regulator,
        runner, surveillance.'
      summary: Change your own password, which signs you out everywhere
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedOut'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/sessions:
    post:
      operationId: sign_in
      description: |-
        Someone whose password must change gets 403 `password_change_required` until they also send
        a `new_password`.

        For: anyone.
      summary: Sign in for a bearer token
      tags:
      - Sessions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignIn'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewSession'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips:
    get:
      operationId: list_slips
      description: |-
        A dealer sees only their own table's.

        For: auditor, cashier, dealer, manager, pit_boss, regulator, runner, surveillance; a service key with `view_slips`.
      summary: List slips, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: open
        schema:
          default: false
          type: boolean
        description: Only those that still need a signature.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - chips
          - results
          - signatures
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
      tags:
      - Fills and credits
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfSlipAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}:
    get:
      operationId: get_slip
      description: 'For: auditor, cashier, dealer, manager, pit_boss, regulator, runner,
        surveillance; a service key with `view_slips`.'
      summary: Read a slip
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}/dispute:
    post:
      operationId: dispute_slip
      description: 'For: cashier, dealer, manager, pit_boss, runner.'
      summary: Tell the pit that the chips do not match the slip. Nothing is signed
        or moved
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlipDispute'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}/print:
    get:
      operationId: print_slip
      description: 'For: auditor, cashier, dealer, manager, pit_boss, regulator, runner,
        surveillance; a service key with `view_slips`.'
      summary: Get a slip as a page to print
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}/receive:
    post:
      operationId: receive_slip
      description: |-
        For a fill, the two are the dealer and a supervisor. For a credit, the cashier calls.

        For: cashier, dealer, manager, pit_boss, runner.
      summary: Sign last for other chips than the slip lists, and amend it to those
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlipReceipt'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}/sign:
    post:
      operationId: sign_slip
      description: |-
        A fill goes from cashier to runner to the dealer and a supervisor; a credit, the other way.

        For: cashier, dealer, manager, pit_boss, runner.
      summary: Sign a slip in the capacity of the signer's role
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Signing'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/slips/{number}/void:
    post:
      operationId: void_slip
      description: 'For: manager, pit_boss.'
      summary: Void a slip, which keeps its number
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlipVoid'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/staff:
    get:
      operationId: list_staff
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_staff`.'
      summary: List who has which rights
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: role
        schema:
          type: string
          enum:
          - dealer
          - pit_boss
          - cashier
          - runner
          - counter
          - auditor
          - regulator
          - manager
          - surveillance
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfMemberAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: hire
      description: 'For: manager.'
      summary: Add a person
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/staff/{username}:
    patch:
      operationId: change_member
      description: |-
        Any change but a new name signs them out everywhere and lifts a lock-out. A dealer who is
        disabled or given another role leaves their table.

        For: manager.
      summary: Change a person's name, role or password, or disable them
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedMemberChange'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/staff/{username}/sessions:
    delete:
      operationId: revoke_sessions
      description: 'For: manager.'
      summary: Sign a person out everywhere
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: username
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/surveillance/cases:
    get:
      operationId: list_cases
      description: 'For: regulator, surveillance.'
      summary: List the cases that the watch has opened, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - hole_cards
          - keyed_hands
          - favours
          - deck
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: status
        schema:
          enum:
          - open
          - closed
          type: string
      tags:
      - Surveillance
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfCaseLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/surveillance/cases/{case}:
    get:
      operationId: get_case
      description: 'For: regulator, surveillance.'
      summary: Read a case's evidence, worked out afresh from the hands as they stand
      parameters:
      - in: path
        name: case
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Surveillance
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/surveillance/cases/{case}/close:
    post:
      operationId: close_case
      description: 'For: surveillance.'
      summary: Close a case with a note. Only later hands can open another
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: case
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Surveillance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CaseClosing'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseLine'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/surveillance/cases/{case}/notes:
    post:
      operationId: note_case
      description: 'For: surveillance.'
      summary: Add a note to a case, open or closed. Notes are kept for good
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: case
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Surveillance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CaseRemark'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseLine'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/surveillance/cases/{case}/reopen:
    post:
      operationId: reopen_case
      description: 'For: surveillance.'
      summary: Reopen a case, with all its hands and those played since
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: case
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Surveillance
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CaseRemark'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CaseLine'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables:
    get:
      operationId: list_tables
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: List the tables
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
      - in: query
        name: retired
        schema:
          default: false
          type: boolean
        description: The retired tables instead.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: status
        schema:
          type: string
          enum:
          - closed
          - open
          - suspended
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfTableSummary'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: create_table
      description: |-
        It is closed until a dealer and a supervisor count its tray.

        For: manager, pit_boss.
      summary: Create a table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}:
    get:
      operationId: get_table
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_table`.'
      summary: Read a table
      parameters:
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Tables
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    patch:
      operationId: change_table
      description: |-
        A round in progress keeps the limits and rule set that it opened with. A table changes game
        only while it is closed.

        For: manager, pit_boss.
      summary: Change a table's limits, options, game, jackpot or pit, or retire it
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Tables
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTableChange'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/amendments:
    post:
      operationId: amend_entry
      description: |-
        A supervisor asks, with the dealer or another supervisor. For a drop box, a counter asks, with
        an auditor or a manager. If the entry's day has closed, the difference goes to an open one.

        For: counter, manager, pit_boss.
      summary: Say what an entry should have been. The original stays, and the difference
        is posted
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AmendmentRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AmendmentAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/amendments/preview:
    post:
      operationId: preview_amendment
      description: 'For: counter, manager, pit_boss.'
      summary: Show what an amendment would change and move, or why it would be refused.
        Nothing is kept
      parameters:
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AmendmentDraft'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AmendmentAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/call-floor:
    post:
      operationId: call_floor
      description: 'For: dealer.'
      summary: Call a supervisor to the table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Alerts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Remark'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AlertAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/close:
    post:
      operationId: close_table
      description: 'For: dealer, manager, pit_boss.'
      summary: Count the closer and close the table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrayCountRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/dealer:
    post:
      operationId: assign_dealer
      description: 'For: manager, pit_boss.'
      summary: Assign or relieve the dealer
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Assignment'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/entries:
    get:
      operationId: list_entries
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: List a table's entries that can be amended, newest first, as they stand
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: gaming_day
        schema:
          format: date
          type: string
      - in: query
        name: kind
        schema:
          maxLength: 40
          type: string
      - in: query
        name: limit
        schema:
          default: 25
          maximum: 100
          minimum: 1
          type: integer
      - in: query
        name: number
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: round
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - amendments
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Amendments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfEntryAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/events:
    get:
      operationId: stream_table_events
      description: |-
        Server-Sent Events. Each `id` is the event's number, and each `data` an `EventAnswer`.

        For: auditor, dealer, manager, pit_boss, regulator, surveillance; a service key with `view_table`.
      summary: Follow a table's events as they happen
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: string
        description: Resume after this event, whatever `after` says. `0` gives everything.
      - in: query
        name: after
        schema:
          default: now
          maxLength: 8000
          type: string
        description: An event's id, `0` for the beginning, or `now`.
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/log:
    get:
      operationId: list_table_events
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_table`.'
      summary: List a table's events, oldest first
      parameters:
      - in: query
        name: actor
        schema:
          maxLength: 60
          type: string
      - in: query
        name: after
        schema:
          default: 0
          exclusiveMaximum: 1000000000000000000
          minimum: 0
          type: integer
        description: Only events with a higher number.
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: query
        name: kind
        schema:
          maxLength: 60
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: newest_first
        schema:
          default: false
          type: boolean
      - in: query
        name: round
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: A gaming day, inclusive.
      tags:
      - Events
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfEventAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/open:
    post:
      operationId: open_table
      description: |-
        The dealer who signs is assigned to it.

        For: dealer, manager, pit_boss.
      summary: Count the opener and open the table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrayCountRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/paper-records:
    post:
      operationId: enter_paper_record
      description: |-
        Enter its paper slips first. Cash goes to each person's log for the day on which it was paid.

        For: manager, pit_boss.
      summary: Enter what a table wrote down while the system was away
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Amendments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WrittenRecord'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaperRecordAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/paper-records/form:
    get:
      operationId: print_paper_record
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_table`.'
      summary: Get the blank form to keep at a table
      parameters:
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Amendments
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/paper-slips:
    post:
      operationId: enter_paper_slip
      description: |-
        It goes into the shift in which it was signed, as long as that day is open.

        For: manager, pit_boss.
      summary: Enter a slip that was written by hand
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PaperSlip'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/resume:
    post:
      operationId: resume_table
      description: 'For: manager, pit_boss.'
      summary: Let play go on at a suspended table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/roll-shift:
    post:
      operationId: roll_shift
      description: 'For: dealer, manager, pit_boss.'
      summary: Close one shift and open the next with one count
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrayCountRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds:
    get:
      operationId: list_rounds
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_table`.'
      summary: List a table's rounds, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: dealer
        schema:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          type: string
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: A gaming day.
      - in: query
        name: in_play_since
        schema:
          format: date-time
          type: string
        description: Had not ended before.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: seat
        schema:
          maximum: 7
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - hands
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: shift
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: since
        schema:
          format: date-time
          type: string
        description: Opened at or after.
      - in: query
        name: status
        schema:
          type: string
          enum:
          - betting
          - deciding
          - showdown
          - resolving
          - settled
          - void
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: A gaming day, inclusive.
      - in: query
        name: until
        schema:
          format: date-time
          type: string
        description: Opened before.
      tags:
      - Rounds
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfRoundAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: open_round
      description: |-
        To hold the commitment before the server hears of any bet, send no bets here.

        For: dealer.
      summary: Open a round, which publishes the commitment to its shuffle
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Opening'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BettingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}:
    get:
      operationId: get_round
      description: 'For: auditor, dealer, manager, pit_boss, regulator, surveillance;
        a service key with `view_table`.'
      summary: Read a round
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      - in: query
        name: wait
        schema:
          default: 0
          minimum: 0
          type: number
        description: Seconds, while it is resolving. No wait outlasts 30.
      tags:
      - Rounds
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/acknowledge:
    post:
      operationId: acknowledge_award
      description: 'For: dealer, manager, pit_boss.'
      summary: Acknowledge a large award, so that the next round may be dealt
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Corrections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Acknowledgement'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/cancel:
    post:
      operationId: cancel_round
      description: 'For: dealer.'
      summary: Cancel a round that has no bets
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/cards:
    post:
      operationId: enter_cards
      description: |-
        Send them all at once or seat by seat. A hand may be entered again until the last is in.

        For: dealer.
      summary: Enter real cards at the showdown
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnteredCards'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/corrections:
    post:
      operationId: correct_round
      description: |-
        Each bet can be corrected once. If the player has left, use `receivable` or `write_off`.

        For: dealer, manager, pit_boss.
      summary: Correct bets of a settled round
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Corrections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAdjustmentAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/deal:
    post:
      operationId: deal
      description: 'For: dealer.'
      summary: Close the betting and deal
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/decisions:
    post:
      operationId: record_decisions
      description: 'For: dealer.'
      summary: Record Play or fold for these seats
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Decisions'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/decisions/{seat}/take-back:
    post:
      operationId: take_back_decision
      description: 'For: dealer, manager, pit_boss.'
      summary: Take back a seat's Play or fold at a live table, until the cards are
        in
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingBack'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/late-wagers:
    post:
      operationId: add_missed_wagers
      description: |-
        They replace these seats' bets, and the seats decide again.

        For: dealer, manager, pit_boss.
      summary: Key bets that were on the felt of a live table at the deal, until the
        cards are in
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LateWagers'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/payments:
    post:
      operationId: record_payments
      description: |-
        The answer lists the mispays: each payment that differs from the engine's.

        For: dealer.
      summary: Enter what was really paid at a live table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Corrections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Payments'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfAdjustmentAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/recall:
    get:
      operationId: recall_round
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_floor`.'
      summary: Read a round's whole story, replayed and checked against the books
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Rounds
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecallAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/repeat-wagers:
    post:
      operationId: repeat_wagers
      description: 'For: dealer.'
      summary: Bet again what each player bet last
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Repeat'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BettingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/void:
    post:
      operationId: void_round
      description: |-
        Stakes go back, the seed is revealed, and the result that it would have had is recorded.

        For: dealer, manager, pit_boss.
      summary: Void a round that has not ended
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Corrections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoidRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/wagers:
    post:
      operationId: place_wagers
      description: |-
        Bets of 0 withdraw a seat's.

        For: dealer.
      summary: Place or replace these seats' bets
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Wagers'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/rounds/{number}/wagers/{seat}:
    delete:
      operationId: withdraw_wagers
      description: 'For: dealer.'
      summary: Withdraw a seat's bets
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Play
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/correct-buy-in:
    post:
      operationId: correct_buy_in
      description: 'For: dealer, manager, pit_boss.'
      summary: Correct a seated player's last buy-in, within its shift
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BuyInCorrection'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyInAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/leave:
    post:
      operationId: leave
      description: 'For: dealer, manager, pit_boss.'
      summary: Colour up a player and free the seat, which also closes their rating
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AsSeen'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Departure'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/markers:
    post:
      operationId: issue_marker
      description: 'For: manager, pit_boss.'
      summary: Lend a seated player chips, with the dealer or another supervisor
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Markers
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMarker'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MarkerAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/move:
    post:
      operationId: move_player
      description: |-
        Only a supervisor may move them to another table.

        For: dealer, manager, pit_boss.
      summary: Move a player to another seat with their chips and their rating
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChange'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MovedAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/rating:
    post:
      operationId: note_rating
      description: |-
        The first note holds from when they sat down, and each later one from now.

        For: manager, pit_boss.
      summary: Note, change or pause a player's average bet at a rated table
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RatingChange'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/second-hand:
    post:
      operationId: take_second_hand
      description: 'For: dealer.'
      summary: Let a player also play another seat, from the same stack. Leaving that
        seat gives it up
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SecondHand'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/sit:
    post:
      operationId: sit
      description: |-
        A supervisor may do this, take buy-ins and free seats only at a rated table.

        For: dealer, manager, pit_boss.
      summary: Seat a player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Arrival'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyInAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/tip:
    post:
      operationId: tip
      description: 'For: dealer.'
      summary: Record a tip, which is not house win
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Tip'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/seats/{seat}/top-up:
    post:
      operationId: top_up
      description: 'For: dealer, manager, pit_boss.'
      summary: Add to a stack
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: seat
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Seats
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TopUp'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BuyInAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/shifts/{shift}/drop-counts:
    post:
      operationId: count_drop
      description: 'For: counter.'
      summary: Enter a blind count of a drop box
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: shift
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Count room
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DropBox'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/shifts/{shift}/name:
    post:
      operationId: name_shift
      description: 'For: manager, pit_boss.'
      summary: Name a shift, in place of any name that the clock gave it, while its
        day is open
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: shift
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ShiftNaming'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedShift'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/shifts/{shift}/recount:
    post:
      operationId: recount_drop
      description: 'For: counter.'
      summary: Settle two counts that differ
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: shift
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Count room
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recount'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DropBox'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/slips:
    post:
      operationId: request_slip
      description: 'For: manager, pit_boss.'
      summary: Ask for a fill or a credit
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Fills and credits
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlipRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/tables/{table}/suspend:
    post:
      operationId: suspend_table
      description: 'For: manager, pit_boss.'
      summary: Stop play after the current round
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: table
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Shifts
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/terminal-keys:
    post:
      operationId: fetch_terminal_key
      description: 'For: anyone.'
      summary: Exchange a one-time code for a terminal's key, which replaces any earlier
        one
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CodeClaim'
        required: true
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnrolledTerminal'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/terminals:
    get:
      operationId: list_terminals
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_staff`.'
      summary: List the terminals
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfListedTerminal'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: enrol_terminal
      description: 'For: manager.'
      summary: Enrol a terminal for a table
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTerminal'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnrolledTerminal'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/terminals/{name}:
    patch:
      operationId: change_terminal
      description: 'For: manager.'
      summary: Disable a terminal, which ends its sessions, or enable it again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Staff
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTerminalChange'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TerminalAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/terminals/{name}/code:
    post:
      operationId: issue_terminal_code
      description: |-
        It replaces any earlier code. The terminal's present key works until the code is used.

        For: manager.
      summary: Make a short one-time code, with which a terminal fetches a key
      parameters:
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TerminalCodeAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/terminals/{name}/key:
    post:
      operationId: reissue_terminal_key
      description: 'For: manager.'
      summary: Give a terminal a new key, which ends its sessions
      parameters:
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[A-Za-z0-9@._-]{1,80}$
        required: true
      tags:
      - Staff
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnrolledTerminal'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/transfers:
    get:
      operationId: list_transfers
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: List the ledger's transfers in a period
      parameters:
      - in: query
        name: bet_type
        schema:
          $ref: '#/components/schemas/BetType'
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
        description: 'A gaming day. Default: `to`.'
      - in: query
        name: kind
        schema:
          type: string
          enum:
          - opening_bank
          - fill
          - credit
          - count_difference
          - drop_pulled
          - cash_in
          - chips_sold
          - chips_brought
          - chips_taken
          - tip
          - stake
          - stake_returned
          - settlement
          - mispay
          - correction
          - amendment
          - unrecorded_play
          - receivable_settled
          - marker_lent
          - marker_cash
          - marker_chips
          - marker_custody
          - jackpot_contribution
          - jackpot_seed
          - jackpot_award
          - award_held
          - award_paid
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: pit
        schema:
          maxLength: 40
          minLength: 1
          type: string
        description: The tables that were in it on each day.
      - in: query
        name: round
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: shift
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: table
        schema:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          type: string
      - in: query
        name: to
        schema:
          format: date
          type: string
        description: 'Inclusive. Default: today.'
      tags:
      - Reports
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfTransferAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/watch:
    get:
      operationId: get_watch
      description: 'For: auditor, manager, pit_boss, regulator, surveillance; a service
        key with `view_reports`.'
      summary: Say whether cases, and rounds and results by player, are up to date
      tags:
      - Players
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhook-choices:
    get:
      operationId: get_webhook_choices
      description: 'For: manager.'
      summary: Read the hosts that a webhook may go to, and the kinds of event that
        it may ask for
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookChoices'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks:
    get:
      operationId: list_webhooks
      description: 'For: manager.'
      summary: List the webhooks, and how each is doing
      parameters:
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - failing
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfWebhookAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: add_webhook
      description: 'For: manager.'
      summary: Have events of these kinds posted to an address, from now on
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks/{webhook}:
    get:
      operationId: get_webhook
      description: 'For: manager.'
      summary: Read a webhook
      parameters:
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    patch:
      operationId: change_webhook
      description: 'For: manager.'
      summary: Change, pause or resume a webhook. It goes on from where it had got
        to
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWebhookChange'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    delete:
      operationId: remove_webhook
      description: 'For: manager.'
      summary: Remove a webhook, with its position and its history
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookGone'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks/{webhook}/deliveries:
    get:
      operationId: list_deliveries
      description: 'For: manager.'
      summary: List a webhook's latest attempts, newest first
      parameters:
      - in: query
        name: chain
        schema:
          maxLength: 60
          minLength: 1
          type: string
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: delivered
        schema:
          type: boolean
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: kind
        schema:
          maxLength: 60
          minLength: 1
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfDeliveryLine'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks/{webhook}/replay:
    post:
      operationId: replay_webhook
      description: 'For: manager.'
      summary: Send events again from an earlier position, or pass over some by giving
        a later one
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Replay'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks/{webhook}/secret:
    post:
      operationId: replace_webhook_secret
      description: 'For: manager.'
      summary: Give a webhook a new secret. For a day, deliveries are signed with
        the last one too
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/webhooks/{webhook}/test:
    post:
      operationId: send_webhook_test
      description: 'For: manager.'
      summary: Have a `webhook_test` posted, once. The result appears among its deliveries
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: webhook
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Webhooks
      security:
      - bearer: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/withholdings:
    get:
      operationId: list_withholdings
      description: 'For: auditor, cashier, manager, pit_boss, regulator, surveillance;
        a service key with `view_cash_log`.'
      summary: List what has been withheld, newest first
      parameters:
      - in: query
        name: cursor
        schema:
          maxLength: 200
          type: string
        description: From `next`.
      - in: query
        name: format
        schema:
          default: json
          enum:
          - json
          - csv
          - xlsx
          type: string
        description: A file holds every page, up to 50,000 rows.
      - in: query
        name: from
        schema:
          format: date
          type: string
      - in: query
        name: limit
        schema:
          default: 100
          maximum: 1000
          minimum: 1
          type: integer
      - in: query
        name: player
        schema:
          maximum: 999999999
          minimum: 1
          type: integer
      - in: query
        name: sheet
        schema:
          type: string
          enum:
          - results
        description: 'Only this sheet. Default: the first for CSV, and all for XLSX.'
      - in: query
        name: to
        schema:
          format: date
          type: string
      tags:
      - Cash reporting
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PageOfWithholdingAnswer'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
    post:
      operationId: withhold
      description: 'For: cashier, manager, pit_boss.'
      summary: Record chips kept from an excluded or under-age player. It is not cash
        out
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWithholding'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WithholdingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
  /api/v1/withholdings/{kept}/void:
    post:
      operationId: void_withholding
      description: 'For: manager, pit_boss.'
      summary: Void a withholding that was wrong, or is given back. It raises an exception
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
      - in: path
        name: kept
        schema:
          type: integer
          minimum: 1
          maximum: 999999999
        required: true
      tags:
      - Cash reporting
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithholdingVoid'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WithholdingAnswer'
          description: ''
        4XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Refused. Nothing changed.
        5XX:
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          description: Try again.
components:
  schemas:
    AccountLine:
      properties:
        table:
          title: Table
          type: string
        account:
          title: Account
          type: string
        opening:
          title: Opening
          type: integer
          x-unit: cents
        debits:
          title: Debits
          type: integer
          x-total: sum
          x-unit: cents
        credits:
          title: Credits
          type: integer
          x-total: sum
          x-unit: cents
        closing:
          title: Closing
          type: integer
          x-unit: cents
      required:
      - table
      - account
      - opening
      - debits
      - credits
      - closing
      title: AccountLine
      type: object
    Acknowledgement:
      additionalProperties: false
      properties:
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: The supervisor, if a dealer calls.
      title: Acknowledgement
      type: object
    AdjustmentAnswer:
      properties:
        id:
          title: Id
          type: integer
        kind:
          type: string
          enum:
          - mispay
          - correction
          - amendment
        method:
          type: string
          enum:
          - chips
          - receivable
          - write_off
        table:
          title: Table
          type: string
        gaming_day:
          description: The day that it is posted to.
          format: date
          title: Gaming Day
          type: string
        round_number:
          title: Round Number
          type: integer
        round_gaming_day:
          format: date
          title: Round Gaming Day
          type: string
        seat:
          title: Seat
          type: integer
        bet_type:
          $ref: '#/components/schemas/BetType'
        net:
          description: The player's net on the bet from now on.
          title: Net
          type: integer
          x-unit: cents
        win:
          description: What the house gains by it.
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        reason:
          title: Reason
          type: string
        made_by:
          title: Made By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        at:
          format: date-time
          title: At
          type: string
      required:
      - id
      - kind
      - method
      - table
      - gaming_day
      - round_number
      - round_gaming_day
      - seat
      - bet_type
      - net
      - win
      - reason
      - made_by
      - approved_by
      - at
      title: AdjustmentAnswer
      type: object
    AdviceAnswer:
      description: Values are the player's expected net on all but the side bets,
        in Antes.
      properties:
        rule_set:
          title: Rule Set
          type: string
        cards:
          items:
            type: string
          title: Cards
          type: array
        category:
          title: Category
          type: string
        best:
          enum:
          - fold
          - play_1x
          - play_3x
          title: Best
          type: string
        values:
          additionalProperties:
            anyOf:
            - type: number
            - type: 'null'
          description: Null where it is not allowed.
          propertyNames:
            enum:
            - fold
            - play_1x
            - play_3x
          title: Values
          type: object
        exact:
          additionalProperties:
            anyOf:
            - type: string
            - type: 'null'
          description: The same, as fractions.
          propertyNames:
            enum:
            - fold
            - play_1x
            - play_3x
          title: Exact
          type: object
        forfeits:
          additionalProperties:
            type: number
          description: What a fold also gives up, by side bet and in its stakes.
          title: Forfeits
          type: object
        queens_up_forfeit:
          default: 0
          description: That bet's `forfeits`.
          title: Queens Up Forfeit
          type: number
      required:
      - rule_set
      - cards
      - category
      - best
      - values
      - exact
      - forfeits
      - queens_up_forfeit
      title: AdviceAnswer
      type: object
    AgeLine:
      properties:
        age:
          description: 'In days: 0 to 1, 2 to 7, 8 to 30, 31 to 60, 61 to 90, over
            90.'
          title: Age
          type: string
        markers:
          title: Markers
          type: integer
        amount:
          title: Amount
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - age
      - markers
      - amount
      title: AgeLine
      type: object
    AlertAnswer:
      properties:
        id:
          title: Id
          type: integer
        kind:
          type: string
          enum:
          - floor_called
          - low_tray
          - opener_differs
          - closer_differs
          - large_award
          - round_stuck
          - round_voided
          - round_corrected
          - buy_in_corrected
          - play_cut
          - mispay
          - slip_voided
          - paper_slip
          - drop_recounted
          - rule_set_override
          - excluded_player
          - cash_threshold
          - cash_out_voided
          - secret_lost
          - clock_jumped
          - entry_amended
          - play_changed
          - paper_record
          - slip_disputed
          - receivable_written_off
          - players_parted
          - possible_match
          - under_age
          - list_changed
          - withholding
          - identity_lacking
          - seated_twice
          - over_credit_line
          - hand_pay_undone
          - jackpot_changed
          - meter_above_break_even
          - webhook_failing
          - webhook_stopped
          - notice_failing
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        raised_at:
          format: date-time
          title: Raised At
          type: string
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        round_number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round Number
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        player:
          anyOf:
          - type: integer
          - type: 'null'
          title: Player
        amount:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Amount
        detail:
          title: Detail
          type: string
        reviewed_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Reviewed By
        reviewed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Reviewed At
        review_note:
          anyOf:
          - type: string
          - type: 'null'
          title: Review Note
      required:
      - id
      - kind
      - gaming_day
      - raised_at
      - table
      - round_number
      - seat
      - player
      - amount
      - detail
      - reviewed_by
      - reviewed_at
      - review_note
      title: AlertAnswer
      type: object
    AmendmentAnswer:
      properties:
        table:
          title: Table
          type: string
        number:
          description: Of its own event.
          title: Number
          type: integer
        kind:
          title: Kind
          type: string
        gaming_day:
          description: The day that it is posted to.
          format: date
          title: Gaming Day
          type: string
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          description: The one that it concerns.
          title: Shift
        made_by:
          title: Made By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          description: Null in a preview.
          title: Approved By
        at:
          description: When it was entered.
          format: date-time
          title: At
          type: string
        moves:
          description: A meter's are included only in a preview and on making it.
          items:
            $ref: '#/components/schemas/Move'
          title: Moves
          type: array
        event:
          description: The original's number.
          title: Event
          type: integer
        day:
          description: The original's gaming day.
          format: date
          title: Day
          type: string
        was:
          additionalProperties: true
          title: Was
          type: object
        now:
          additionalProperties: true
          title: Now
          type: object
        reason:
          title: Reason
          type: string
      required:
      - table
      - number
      - kind
      - gaming_day
      - shift
      - made_by
      - approved_by
      - at
      - moves
      - event
      - day
      - was
      - now
      - reason
      title: AmendmentAnswer
      type: object
    AmendmentDraft:
      additionalProperties: false
      examples:
      - event: 41
        should_be:
          amount: 500
      properties:
        event:
          description: The original's number in the table's log.
          maximum: 999999999
          minimum: 1
          title: Event
          type: integer
        should_be:
          $ref: '#/components/schemas/ShouldBe'
      required:
      - event
      - should_be
      title: AmendmentDraft
      type: object
    AmendmentRequest:
      additionalProperties: false
      examples:
      - cosigner:
          password: their own password
          username: dana
        event: 41
        reason: Typed 500 for 5
        should_be:
          amount: 500
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        event:
          description: The original's number in the table's log.
          maximum: 999999999
          minimum: 1
          title: Event
          type: integer
        should_be:
          $ref: '#/components/schemas/ShouldBe'
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - event
      - should_be
      - reason
      title: AmendmentRequest
      type: object
    Approval:
      additionalProperties: false
      properties:
        explanation:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: The `id` of the explanation that you read. If it has been replaced,
            the answer is 409 `explanation_changed`.
          title: Explanation
      title: Approval
      type: object
    Arrival:
      additionalProperties: false
      description: |-
        Give at most one of `player`, `card_number` and `description`.

        A table that keeps no stacks needs no amount.
      examples:
      - buy_in: 50000
        description: Grey jacket, red cap
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Player
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Of a new anonymous player.
          title: Description
        buy_in:
          default: 0
          description: Cash, which goes into the drop box.
          maximum: 10000000000
          minimum: 0
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          default: 0
          description: Chips brought from elsewhere.
          maximum: 10000000000
          minimum: 0
          title: Chips
          type: integer
          x-unit: cents
      title: Arrival
      type: object
    AsSeen:
      additionalProperties: false
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
      title: AsSeen
      type: object
    Assignment:
      additionalProperties: false
      examples:
      - dealer: dana
      properties:
        dealer:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
            type: string
          - type: 'null'
          title: Dealer
      required:
      - dealer
      title: Assignment
      type: object
    AttentionAnswer:
      properties:
        kind:
          type: string
          enum:
          - stuck_round
          - held_award
          - hand_pay
          - alert
          - slip
          - low_tray
          - marker_overdue
          - shift_overdue
          - unlikely_result
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        detail:
          title: Detail
          type: string
        since:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Since
        round_number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round Number
        slip:
          anyOf:
          - type: integer
          - type: 'null'
          title: Slip
        alert:
          anyOf:
          - type: integer
          - type: 'null'
          description: The alert to review.
          title: Alert
        alert_kind:
          anyOf:
          - type: string
            enum:
            - floor_called
            - low_tray
            - opener_differs
            - closer_differs
            - large_award
            - round_stuck
            - round_voided
            - round_corrected
            - buy_in_corrected
            - play_cut
            - mispay
            - slip_voided
            - paper_slip
            - drop_recounted
            - rule_set_override
            - excluded_player
            - cash_threshold
            - cash_out_voided
            - secret_lost
            - clock_jumped
            - entry_amended
            - play_changed
            - paper_record
            - slip_disputed
            - receivable_written_off
            - players_parted
            - possible_match
            - under_age
            - list_changed
            - withholding
            - identity_lacking
            - seated_twice
            - over_credit_line
            - hand_pay_undone
            - jackpot_changed
            - meter_above_break_even
            - webhook_failing
            - webhook_stopped
            - notice_failing
          - type: 'null'
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        player:
          anyOf:
          - type: integer
          - type: 'null'
          title: Player
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          description: The alert's.
          title: Gaming Day
        marker:
          anyOf:
          - type: integer
          - type: 'null'
          title: Marker
        hand_pay:
          anyOf:
          - type: integer
          - type: 'null'
          title: Hand Pay
      required:
      - kind
      - table
      - detail
      - since
      - round_number
      - slip
      - alert
      - alert_kind
      - seat
      - player
      - gaming_day
      - marker
      - hand_pay
      title: AttentionAnswer
      type: object
    AwardAnswer:
      properties:
        line:
          title: Line
          type: string
        pays:
          title: Pays
          type: string
        probability:
          title: Probability
          type: number
          x-unit: ratio
      required:
      - line
      - pays
      - probability
      title: AwardAnswer
      type: object
    BelievabilityLine:
      description: win = theoretical_win + player_error + luck
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        win_at_best_play:
          description: On the same cards, with no mistake, no award rounded or capped,
            and no envy.
          title: Win At Best Play
          type: integer
          x-unit: cents
        low:
          description: The least `win_at_best_play` that chance explains.
          title: Low
          type: integer
          x-unit: cents
        high:
          title: High
          type: integer
          x-unit: cents
        unlikely:
          description: '`win_at_best_play` is outside the range.'
          title: Unlikely
          type: boolean
        rounds:
          title: Rounds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        unpriced_hands:
          description: Their cards are unknown. They count as well played.
          title: Unpriced Hands
          type: integer
        mistakes:
          title: Mistakes
          type: integer
          x-total: sum
        player_error:
          description: The expected cost of the mistakes.
          title: Player Error
          type: integer
          x-total: sum
          x-unit: cents
        luck:
          title: Luck
          type: integer
          x-total: sum
          x-unit: cents
        flags:
          description: The bet types, or `total`, that are unlikely.
          items:
            type: string
          title: Flags
          type: array
        bets:
          additionalProperties:
            $ref: '#/components/schemas/WinAgainstChance'
          propertyNames:
            $ref: '#/components/schemas/BetType'
          title: Bets
          type: object
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - win
      - theoretical_win
      - win_at_best_play
      - low
      - high
      - unlikely
      - rounds
      - hands
      - unpriced_hands
      - mistakes
      - player_error
      - luck
      - flags
      - bets
      title: BelievabilityLine
      type: object
    BetAnswer:
      properties:
        stake:
          title: Stake
          type: integer
          x-total: sum
          x-unit: cents
        result:
          anyOf:
          - type: string
            enum:
            - win
            - lose
            - push
          - type: 'null'
          default: null
        net:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: With any `from_meter`.
          title: Net
        from_meter:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: 'Only for a hit: the jackpot''s award, which the cage pays.'
          title: From Meter
        reason:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Reason
      required:
      - stake
      - result
      - net
      - reason
      title: BetAnswer
      type: object
    BetNet:
      additionalProperties: false
      properties:
        seat:
          maximum: 7
          minimum: 1
          title: Seat
          type: integer
        bet_type:
          $ref: '#/components/schemas/BetType'
        net:
          description: 'The player''s gain: negative if the stake is taken.'
          maximum: 10000000000
          minimum: -10000000000
          title: Net
          type: integer
          x-unit: cents
      required:
      - seat
      - bet_type
      - net
      title: BetNet
      type: object
    BetType:
      description: A game's own bet, as in the examples, or the key of a rule set's
        side bet.
      examples:
      - ante
      - play
      - super_bonus
      - queens_up
      - pair_plus
      title: BetType
      type: string
    BetWinAnswer:
      properties:
        count:
          title: Count
          type: integer
          x-total: sum
        wagered:
          title: Wagered
          type: integer
          x-total: sum
          x-unit: cents
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          description: At best play, and before any cap or meter. The house expects
            to lose on Play.
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - count
      - wagered
      - win
      - theoretical_win
      title: BetWinAnswer
      type: object
    BettingAnswer:
      properties:
        table:
          title: Table
          type: string
        number:
          title: Number
          type: integer
        status:
          type: string
          enum:
          - betting
          - deciding
          - showdown
          - resolving
          - settled
          - void
        game:
          title: Game
          type: string
        rule_set:
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          $ref: '#/components/schemas/TableLimits'
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        dealt_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealt By
        opened_at:
          format: date-time
          title: Opened At
          type: string
        decide_by:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Decide By
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Ended At
        shuffle:
          $ref: '#/components/schemas/Shuffle'
        dealer:
          anyOf:
          - $ref: '#/components/schemas/DealerHand'
          - type: 'null'
        hands:
          items:
            $ref: '#/components/schemas/HandAnswer'
          title: Hands
          type: array
        entered:
          anyOf:
          - $ref: '#/components/schemas/CardsEntered'
          - type: 'null'
          description: Whose real cards are in, at the showdown.
        void:
          anyOf:
          - $ref: '#/components/schemas/Void'
          - type: 'null'
        house_win:
          anyOf:
          - type: integer
            x-total: sum
            x-unit: cents
          - type: 'null'
          description: As settled, without mispays, corrections and meters. Null until
            then.
          title: House Win
        skipped:
          description: The seats whose bets were not repeated.
          items:
            $ref: '#/components/schemas/SkippedSeat'
          title: Skipped
          type: array
      required:
      - table
      - number
      - status
      - game
      - rule_set
      - rule_set_hash
      - limits
      - jackpot
      - gaming_day
      - dealt_by
      - opened_at
      - decide_by
      - ended_at
      - shuffle
      - dealer
      - hands
      - entered
      - void
      - house_win
      - skipped
      title: BettingAnswer
      type: object
    BuyInAnswer:
      properties:
        seat:
          title: Seat
          type: integer
        stack:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Chips not at stake. Null for an empty seat, and 0 where no
            stacks are kept.
          title: Stack
        player:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Player
        sat_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: Sat At
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: The name or description. Short for a dealer, and null for an
            auditor.
          title: Display Name
        ante_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Below the table's if this player was spared a raise.
          title: Ante Min
        queens_up_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Of any game's first side bet.
          title: Queens Up Min
        minimums:
          anyOf:
          - additionalProperties:
              type: integer
              x-unit: cents
            type: object
          - type: 'null'
          default: null
          description: The same, by bet.
          title: Minimums
        second_hand_of:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: The seat whose stack this is.
          title: Second Hand Of
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: As last noted. Not for a dealer.
          title: Average Bet
        paused:
          default: false
          title: Paused
          type: boolean
        identification_needed:
          description: The player's cash today is above the reporting threshold, and
            nobody has recorded a check of their identification. The pit has been
            alerted.
          title: Identification Needed
          type: boolean
      required:
      - seat
      - stack
      - player
      - sat_at
      - display_name
      - ante_min
      - queens_up_min
      - minimums
      - second_hand_of
      - average_bet
      - paused
      - identification_needed
      title: BuyInAnswer
      type: object
    BuyInCorrection:
      additionalProperties: false
      examples:
      - buy_in: 50000
        chips: 0
        cosigner:
          password: their own password
          username: dana
        reason: Typed 5,000 for 500
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        buy_in:
          description: The cash that was really paid.
          maximum: 10000000000
          minimum: 0
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          description: The chips that were really brought.
          maximum: 10000000000
          minimum: 0
          title: Chips
          type: integer
          x-unit: cents
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - buy_in
      - chips
      - reason
      title: BuyInCorrection
      type: object
    CalendarChange:
      additionalProperties: false
      examples:
      - day_cutoff: 04:00
        from_day: '2027-01-01'
        reason: New rule
        time_zone: America/Denver
      properties:
        from_day:
          description: The first gaming day on the new terms.
          format: date
          title: From Day
          type: string
        time_zone:
          maxLength: 120
          minLength: 1
          title: Time Zone
          type: string
        day_cutoff:
          pattern: ^([01]?[0-9]|2[0-3]):[0-5][0-9]$
          title: Day Cutoff
          type: string
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - from_day
      - time_zone
      - day_cutoff
      - reason
      title: CalendarChange
      type: object
    CalendarChangeAnswer:
      properties:
        from_day:
          format: date
          title: From Day
          type: string
        time_zone:
          title: Time Zone
          type: string
        day_cutoff:
          title: Day Cutoff
          type: string
        reason:
          title: Reason
          type: string
        changed_by:
          title: Changed By
          type: string
      required:
      - from_day
      - time_zone
      - day_cutoff
      - reason
      - changed_by
      title: CalendarChangeAnswer
      type: object
    CapAnswer:
      properties:
        amount:
          title: Amount
          type: integer
          x-unit: cents
        bites_above:
          description: The largest stake never cut, if every bet has it.
          title: Bites Above
          type: integer
          x-unit: cents
        bites_alone_above:
          additionalProperties:
            type: integer
            x-unit: cents
          description: Likewise for each bet by itself.
          title: Bites Alone Above
          type: object
        edges:
          items:
            $ref: '#/components/schemas/EdgesAtAStake'
          title: Edges
          type: array
      required:
      - amount
      - bites_above
      - bites_alone_above
      - edges
      title: CapAnswer
      type: object
    CardsEntered:
      properties:
        dealer:
          title: Dealer
          type: boolean
        seats:
          items:
            type: integer
          title: Seats
          type: array
      required:
      - dealer
      - seats
      title: CardsEntered
      type: object
    CaseAnswer:
      description: 'Strengths and the level are powers of ten: 4 is 10,000.'
      properties:
        id:
          title: Id
          type: integer
        kind:
          type: string
          enum:
          - hole_cards
          - keyed_hands
          - favours
          - deck
        status:
          enum:
          - open
          - closed
          title: Status
          type: string
        stands:
          description: False if the hands, as they now are, would not open it.
          title: Stands
          type: boolean
        player:
          anyOf:
          - type: integer
          - type: 'null'
          description: The id that they go by now, after any merges.
          title: Player
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        table:
          anyOf:
          - type: string
          - type: 'null'
          description: Of a deck.
          title: Table
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          description: Of a deck.
          title: Gaming Day
        opened_at:
          format: date-time
          title: Opened At
          type: string
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        outcome:
          anyOf:
          - type: string
            enum:
            - confirmed
            - explained
            - undecided
          - type: 'null'
        odds:
          description: An honest player is ever flagged at most once in this many.
          title: Odds
          type: integer
        level:
          title: Level
          type: number
        peak:
          title: Peak
          type: number
        strength:
          title: Strength
          type: number
        hands:
          title: Hands
          type: integer
        flagged_at:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many hands it took to reach the level.
          title: Flagged At
        shows:
          items:
            type: string
          title: Shows
          type: array
        does_not_show:
          items:
            type: string
          title: Does Not Show
          type: array
        points:
          items:
            $ref: '#/components/schemas/EvidencePoint'
          title: Points
          type: array
        key_rounds:
          items:
            $ref: '#/components/schemas/KeyRound'
          title: Key Rounds
          type: array
        cost:
          $ref: '#/components/schemas/CaseCost'
        dealers:
          additionalProperties:
            type: integer
          description: The run's hands by who dealt them.
          title: Dealers
          type: object
        notes:
          items:
            $ref: '#/components/schemas/CaseNote'
          title: Notes
          type: array
      required:
      - id
      - kind
      - status
      - stands
      - player
      - display_name
      - dealer
      - table
      - gaming_day
      - opened_at
      - closed_at
      - outcome
      - odds
      - level
      - peak
      - strength
      - hands
      - flagged_at
      - shows
      - does_not_show
      - points
      - key_rounds
      - cost
      - dealers
      - notes
      title: CaseAnswer
      type: object
    CaseClosing:
      additionalProperties: false
      examples:
      - note: The dealer showed the bottom card. Retrained.
        outcome: confirmed
      properties:
        note:
          maxLength: 500
          minLength: 1
          title: Note
          type: string
        outcome:
          type: string
          enum:
          - confirmed
          - explained
          - undecided
          default: undecided
      required:
      - note
      title: CaseClosing
      type: object
    CaseCost:
      description: The players' gain over the run of hands that took the evidence
        to its peak.
      properties:
        hands:
          title: Hands
          type: integer
        net:
          title: Net
          type: integer
          x-unit: cents
        expected:
          description: At best play.
          title: Expected
          type: integer
          x-unit: cents
        by_decisions:
          description: Beyond the simple strategy, where cards are known.
          title: By Decisions
          type: integer
          x-unit: cents
        by_changes:
          description: From mispays, corrections, amendments and voids.
          title: By Changes
          type: integer
          x-unit: cents
      required:
      - hands
      - net
      - expected
      - by_decisions
      - by_changes
      title: CaseCost
      type: object
    CaseLine:
      properties:
        id:
          title: Id
          type: integer
        kind:
          type: string
          enum:
          - hole_cards
          - keyed_hands
          - favours
          - deck
        status:
          enum:
          - open
          - closed
          title: Status
          type: string
        stands:
          description: False if the hands, as they now are, would not open it.
          title: Stands
          type: boolean
        player:
          anyOf:
          - type: integer
          - type: 'null'
          description: The id that they go by now, after any merges.
          title: Player
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        table:
          anyOf:
          - type: string
          - type: 'null'
          description: Of a deck.
          title: Table
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          description: Of a deck.
          title: Gaming Day
        opened_at:
          format: date-time
          title: Opened At
          type: string
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        outcome:
          anyOf:
          - type: string
            enum:
            - confirmed
            - explained
            - undecided
          - type: 'null'
      required:
      - id
      - kind
      - status
      - stands
      - player
      - display_name
      - dealer
      - table
      - gaming_day
      - opened_at
      - closed_at
      - outcome
      title: CaseLine
      type: object
    CaseNote:
      properties:
        action:
          type: string
          enum:
          - noted
          - closed
          - reopened
        text:
          title: Text
          type: string
        by:
          title: By
          type: string
        at:
          format: date-time
          title: At
          type: string
        outcome:
          anyOf:
          - type: string
            enum:
            - confirmed
            - explained
            - undecided
          - type: 'null'
      required:
      - action
      - text
      - by
      - at
      - outcome
      title: CaseNote
      type: object
    CaseRemark:
      additionalProperties: false
      examples:
      - note: Video requested for C4-05, 21:10 to 21:40
      properties:
        note:
          maxLength: 500
          minLength: 1
          title: Note
          type: string
      required:
      - note
      title: CaseRemark
      type: object
    CashEntryAnswer:
      properties:
        id:
          title: Id
          type: integer
        player:
          title: Player
          type: integer
        direction:
          type: string
          enum:
          - in
          - out
        amount:
          title: Amount
          type: integer
          x-unit: cents
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        at:
          format: date-time
          title: At
          type: string
        table:
          anyOf:
          - type: string
          - type: 'null'
          description: Null at the cage.
          title: Table
        recorded_by:
          title: Recorded By
          type: string
        voided_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Voided By
        voided_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Voided At
      required:
      - id
      - player
      - direction
      - amount
      - gaming_day
      - at
      - table
      - recorded_by
      - voided_by
      - voided_at
      title: CashEntryAnswer
      type: object
    CashLogLine:
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        player:
          title: Player
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Or the description. Needs `view_players`.
          title: Name
        cash_in:
          title: Cash In
          type: integer
          x-total: sum
          x-unit: cents
        cash_out:
          title: Cash Out
          type: integer
          x-total: sum
          x-unit: cents
        flagged:
          description: Cash in, or cash out, is above the reporting threshold.
          title: Flagged
          type: boolean
        identification_needed:
          description: Flagged, and no check is recorded that the house's controls
            accept.
          title: Identification Needed
          type: boolean
        identified_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Identified By
        identified_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Identified At
        document:
          anyOf:
          - type: string
          - type: 'null'
          description: Without its number. Needs `view_players`.
          title: Document
        identity_check:
          anyOf:
          - type: integer
          - type: 'null'
          title: Identity Check
        identity:
          anyOf:
          - type: string
            enum:
            - complete
            - incomplete
            - refused
          - type: 'null'
          description: Null until a check is recorded.
        identity_lacks:
          items:
            type: string
            enum:
            - name
            - date_of_birth
            - address
            - document
            - tax_number
          title: Identity Lacks
          type: array
      required:
      - gaming_day
      - player
      - name
      - cash_in
      - cash_out
      - flagged
      - identification_needed
      - identified_by
      - identified_at
      - document
      - identity_check
      - identity
      - identity_lacks
      title: CashLogLine
      type: object
    CashOut:
      additionalProperties: false
      examples:
      - amount: 450000
        card_number: '4417002931'
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Player
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Of a new anonymous player.
          title: Description
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
      required:
      - amount
      title: CashOut
      type: object
    CashOutAnswer:
      description: The player's day with this entry.
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        player:
          title: Player
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Or the description. Needs `view_players`.
          title: Name
        cash_in:
          title: Cash In
          type: integer
          x-total: sum
          x-unit: cents
        cash_out:
          title: Cash Out
          type: integer
          x-total: sum
          x-unit: cents
        flagged:
          description: Cash in, or cash out, is above the reporting threshold.
          title: Flagged
          type: boolean
        identification_needed:
          description: Flagged, and no check is recorded that the house's controls
            accept.
          title: Identification Needed
          type: boolean
        identified_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Identified By
        identified_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Identified At
        document:
          anyOf:
          - type: string
          - type: 'null'
          description: Without its number. Needs `view_players`.
          title: Document
        identity_check:
          anyOf:
          - type: integer
          - type: 'null'
          title: Identity Check
        identity:
          anyOf:
          - type: string
            enum:
            - complete
            - incomplete
            - refused
          - type: 'null'
          description: Null until a check is recorded.
        identity_lacks:
          items:
            type: string
            enum:
            - name
            - date_of_birth
            - address
            - document
            - tax_number
          title: Identity Lacks
          type: array
        entry:
          $ref: '#/components/schemas/CashEntryAnswer'
        excluded:
          description: The pit has been alerted. The house may withhold instead.
          title: Excluded
          type: boolean
        under_age:
          description: Likewise.
          title: Under Age
          type: boolean
        possible_match:
          description: They may be excluded, and the pit has not decided.
          title: Possible Match
          type: boolean
      required:
      - gaming_day
      - player
      - name
      - cash_in
      - cash_out
      - flagged
      - identification_needed
      - identified_by
      - identified_at
      - document
      - identity_check
      - identity
      - identity_lacks
      - entry
      - excluded
      - under_age
      - possible_match
      title: CashOutAnswer
      type: object
    CashOutVoid:
      additionalProperties: false
      examples:
      - reason: Typed 45,000 for 4,500.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - reason
      title: CashOutVoid
      type: object
    ChainHead:
      properties:
        length:
          title: Length
          type: integer
        head:
          description: The digest of the chain's last event.
          title: Head
          type: string
      required:
      - length
      - head
      title: ChainHead
      type: object
    ChannelAnswer:
      properties:
        name:
          title: Name
          type: string
        service:
          description: The scheme of its address, such as `mailtos` or `slack`.
          title: Service
          type: string
        alert_kinds:
          items:
            type: string
          title: Alert Kinds
          type: array
        report_at:
          description: Such as `08:00`, or `off`.
          title: Report At
          type: string
        waiting:
          description: Notices that are written and not yet sent.
          title: Waiting
          type: integer
      required:
      - name
      - service
      - alert_kinds
      - report_at
      - waiting
      title: ChannelAnswer
      type: object
    Channels:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ChannelAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        alert_kinds:
          description: All that can be chosen.
          items:
            type: string
          title: Alert Kinds
          type: array
      required:
      - results
      - next
      - alert_kinds
      title: Channels
      type: object
    ChartLineAnswer:
      properties:
        account:
          title: Account
          type: string
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        gl_number:
          anyOf:
          - type: string
          - type: 'null'
          description: In the house's chart of accounts. Null if the account is not
            mapped.
          title: Gl Number
        gl_name:
          anyOf:
          - type: string
          - type: 'null'
          title: Gl Name
      required:
      - account
      - game
      - pit
      - gl_number
      - gl_name
      title: ChartLineAnswer
      type: object
    ChartLineRequest:
      additionalProperties: false
      examples:
      - account: house_win
        gl_name: Table games win
        gl_number: '04100'
      properties:
        account:
          description: One of tray, drop, cage, over_short, receivable, write_off,
            rated_win, markers, cage_markers, jackpot, jackpot_cost, awards_owed,
            house_win, adjustments, unrecorded_win, players.
          maxLength: 40
          minLength: 1
          title: Account
          type: string
        game:
          anyOf:
          - pattern: ^[a-z][a-z0-9_]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: Only for this game, dealt or rated.
          title: Game
        pit:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Only for this pit. A game's line comes first.
          title: Pit
        gl_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 ./:_-]{0,39}$
            type: string
          - type: 'null'
          description: Null removes the line.
          title: Gl Number
        gl_name:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Gl Name
      required:
      - account
      - gl_number
      title: ChartLineRequest
      type: object
    CheckAnswer:
      properties:
        id:
          title: Id
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        identity:
          type: string
          enum:
          - complete
          - incomplete
          - refused
        lacks:
          items:
            type: string
            enum:
            - name
            - date_of_birth
            - address
            - document
            - tax_number
          title: Lacks
          type: array
        document:
          description: Without its number.
          title: Document
          type: string
        checked_by:
          title: Checked By
          type: string
        checked_at:
          format: date-time
          title: Checked At
          type: string
        withdrawn_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Withdrawn By
      required:
      - id
      - gaming_day
      - identity
      - lacks
      - document
      - checked_by
      - checked_at
      - withdrawn_by
      title: CheckAnswer
      type: object
    CheckWithdrawal:
      additionalProperties: false
      examples:
      - reason: Recorded against the wrong player.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - reason
      title: CheckWithdrawal
      type: object
    CheckpointAnswer:
      description: Save it as it is, for `casino verify --since`.
      properties:
        format:
          title: Format
          type: string
        number:
          title: Number
          type: integer
        previous:
          description: The digest of the checkpoint before.
          title: Previous
          type: string
        at:
          description: Spelt as it was signed.
          format: date-time
          title: At
          type: string
        reason:
          type: string
          enum:
          - schedule
          - day_closed
          - request
        heads:
          additionalProperties:
            $ref: '#/components/schemas/ChainHead'
          description: By table, and `casino`.
          title: Heads
          type: object
        heads_digest:
          title: Heads Digest
          type: string
        public_key:
          title: Public Key
          type: string
        signature:
          title: Signature
          type: string
        digest:
          title: Digest
          type: string
      required:
      - format
      - number
      - previous
      - at
      - reason
      - heads
      - heads_digest
      - public_key
      - signature
      - digest
      title: CheckpointAnswer
      type: object
    ChipLine:
      additionalProperties: false
      properties:
        denomination:
          maximum: 10000000000
          minimum: 1
          title: Denomination
          type: integer
          x-unit: cents
        count:
          maximum: 100000
          minimum: 0
          title: Count
          type: integer
      required:
      - denomination
      - count
      title: ChipLine
      type: object
    Chips:
      properties:
        denomination:
          title: Denomination
          type: integer
          x-unit: cents
        count:
          title: Count
          type: integer
          x-total: sum
      required:
      - denomination
      - count
      title: Chips
      type: object
    ClockAnswer:
      properties:
        held:
          description: It has jumped, so no shift opens until it is confirmed.
          title: Held
          type: boolean
        last_entry_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Last Entry Day
        now:
          format: date-time
          title: Now
          type: string
      required:
      - held
      - last_entry_day
      - now
      title: ClockAnswer
      type: object
    ClockConfirmation:
      additionalProperties: false
      examples:
      - gaming_day: '2027-05-01'
        reason: Closed for the winter
      properties:
        gaming_day:
          description: Today, by a calendar other than the server's.
          format: date
          title: Gaming Day
          type: string
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - gaming_day
      - reason
      title: ClockConfirmation
      type: object
    CodeClaim:
      additionalProperties: false
      examples:
      - code: 7KD-X4M-9TC
        retry_key: 0b6f3a52-5c1e-4f0a-9d55-7f0c1e2b8a44
      properties:
        code:
          description: In any case, with or without spaces and dashes.
          maxLength: 200
          minLength: 1
          title: Code
          type: string
        retry_key:
          anyOf:
          - maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
          default: null
          description: Random, and kept secret. Send it again if the answer is lost.
          title: Retry Key
      required:
      - code
      title: CodeClaim
      type: object
    Correction:
      additionalProperties: false
      examples:
      - bets:
        - bet_type: ante
          net: 1000
          seat: 1
        cosigner:
          password: their own password
          username: dana
        reason: Card entered wrongly
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        bets:
          items:
            $ref: '#/components/schemas/BetNet'
          maxItems: 63
          minItems: 1
          title: Bets
          type: array
        method:
          type: string
          enum:
          - chips
          - receivable
          - write_off
          default: chips
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - bets
      - reason
      title: Correction
      type: object
    CountAnswer:
      properties:
        kind:
          type: string
          enum:
          - first
          - second
          - recount
        counted_by:
          title: Counted By
          type: string
        counted_at:
          format: date-time
          title: Counted At
          type: string
        amount:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: Null for counters, and until both counts are in.
          title: Amount
      required:
      - kind
      - counted_by
      - counted_at
      - amount
      title: CountAnswer
      type: object
    CountFileColumn:
      properties:
        letter:
          title: Letter
          type: string
        heading:
          title: Heading
          type: string
        read_as:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if the column is ignored.
          title: Read As
      required:
      - letter
      - heading
      - read_as
      title: CountFileColumn
      type: object
    CountImport:
      description: In a preview, each box's status and counts are as they stand without
        this file.
      properties:
        results:
          items:
            $ref: '#/components/schemas/ImportedBox'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        preview:
          title: Preview
          type: boolean
        columns:
          items:
            $ref: '#/components/schemas/CountFileColumn'
          title: Columns
          type: array
        warnings:
          description: What may be money, and was not counted.
          items:
            type: string
          title: Warnings
          type: array
        encoding:
          anyOf:
          - type: string
          - type: 'null'
          description: What the text was read as. Null for a workbook.
          title: Encoding
      required:
      - results
      - next
      - preview
      - columns
      - warnings
      - encoding
      title: CountImport
      type: object
    CountRequest:
      additionalProperties: false
      examples:
      - amount: 800000
      properties:
        amount:
          maximum: 10000000000
          minimum: 0
          title: Amount
          type: integer
          x-unit: cents
      required:
      - amount
      title: CountRequest
      type: object
    CountedSoFar:
      description: Only the shifts whose tray and drop have both been counted.
      properties:
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        drop:
          title: Drop
          type: integer
          x-total: sum
          x-unit: cents
        hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          title: Hold
        statistical_drop:
          title: Statistical Drop
          type: integer
          x-total: sum
          x-unit: cents
        statistical_hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          title: Statistical Hold
      required:
      - win
      - drop
      - hold
      - statistical_drop
      - statistical_hold
      title: CountedSoFar
      type: object
    Credentials:
      additionalProperties: false
      properties:
        username:
          maxLength: 40
          title: Username
          type: string
        password:
          maxLength: 200
          minLength: 1
          title: Password
          type: string
      required:
      - username
      - password
      title: Credentials
      type: object
    CreditAnswer:
      properties:
        player:
          title: Player
          type: integer
        limit:
          title: Limit
          type: integer
          x-unit: cents
        owed:
          title: Owed
          type: integer
          x-unit: cents
        available:
          title: Available
          type: integer
          x-unit: cents
      required:
      - player
      - limit
      - owed
      - available
      title: CreditAnswer
      type: object
    DayAnswer:
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        starts_at:
          format: date-time
          title: Starts At
          type: string
        ends_at:
          format: date-time
          title: Ends At
          type: string
        closed:
          title: Closed
          type: boolean
        closed_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Closed By
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        missing:
          items:
            $ref: '#/components/schemas/MissingAnswer'
          title: Missing
          type: array
        warnings:
          description: These do not keep the day from closing.
          items:
            $ref: '#/components/schemas/MissingAnswer'
          title: Warnings
          type: array
      required:
      - gaming_day
      - starts_at
      - ends_at
      - closed
      - closed_by
      - closed_at
      - missing
      - warnings
      title: DayAnswer
      type: object
    DealRequest:
      additionalProperties: false
      examples:
      - client_seed: lucky
      properties:
        client_seed:
          anyOf:
          - pattern: ^[ -~]{0,64}$
            type: string
          - type: 'null'
          default: null
          title: Client Seed
      title: DealRequest
      type: object
    DealerHand:
      properties:
        cards:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          default: null
          title: Cards
        best_four:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          default: null
          description: The cards that count, however many.
          title: Best Four
        category:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Category
        qualifies:
          title: Qualifies
          type: boolean
      required:
      - cards
      - best_four
      - category
      - qualifies
      title: DealerHand
      type: object
    Decisions:
      additionalProperties: false
      examples:
      - decisions:
        - action: play
          amount: 3000
          seat: 1
        - action: fold
          seat: 2
      properties:
        decisions:
          items:
            $ref: '#/components/schemas/SeatDecision'
          maxItems: 7
          minItems: 1
          title: Decisions
          type: array
      required:
      - decisions
      title: Decisions
      type: object
    DeliveryLine:
      properties:
        id:
          title: Id
          type: integer
        at:
          format: date-time
          title: At
          type: string
        message:
          description: Its `webhook-id`.
          title: Message
          type: string
        kind:
          title: Kind
          type: string
        chain:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a test, as is `number`.
          title: Chain
        number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Number
        delivered:
          title: Delivered
          type: boolean
        status:
          anyOf:
          - type: integer
          - type: 'null'
          description: The receiver's. Null if it gave none.
          title: Status
        error:
          anyOf:
          - type: string
          - type: 'null'
          title: Error
        milliseconds:
          title: Milliseconds
          type: integer
      required:
      - id
      - at
      - message
      - kind
      - chain
      - number
      - delivered
      - status
      - error
      - milliseconds
      title: DeliveryLine
      type: object
    Departure:
      properties:
        seat:
          title: Seat
          type: integer
        stack:
          description: The chips that the player leaves with.
          title: Stack
          type: integer
          x-unit: cents
      required:
      - seat
      - stack
      title: Departure
      type: object
    DropBox:
      properties:
        table:
          title: Table
          type: string
        shift:
          title: Shift
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        status:
          type: string
          enum:
          - on_table
          - awaiting_first_count
          - awaiting_second_count
          - counts_differ
          - counted
        counts:
          items:
            $ref: '#/components/schemas/CountAnswer'
          title: Counts
          type: array
        event:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: What to amend, once it is agreed. Not in an import.
          title: Event
      required:
      - table
      - shift
      - gaming_day
      - closed_at
      - status
      - counts
      - event
      title: DropBox
      type: object
    EdgesAtAStake:
      properties:
        stake:
          description: On the Ante, and on each side bet that pays odds.
          title: Stake
          type: integer
          x-unit: cents
        house_edge:
          title: House Edge
          type: number
          x-unit: ratio
        side_bets:
          additionalProperties:
            type: number
            x-unit: ratio
          title: Side Bets
          type: object
      required:
      - stake
      - house_edge
      - side_bets
      title: EdgesAtAStake
      type: object
    EnrolledTerminal:
      properties:
        name:
          title: Name
          type: string
        table:
          title: Table
          type: string
        active:
          title: Active
          type: boolean
        key:
          description: Shown only now. The terminal sends it with each sign-in.
          title: Key
          type: string
      required:
      - name
      - table
      - active
      - key
      title: EnrolledTerminal
      type: object
    Enrolment:
      additionalProperties: false
      examples:
      - date_of_birth: '1984-07-19'
        name: Zoë Marchetti
      properties:
        name:
          maxLength: 120
          minLength: 1
          title: Name
          type: string
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Date Of Birth
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          description: 'Default: a new ten-digit number.'
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Description
        namesake:
          default: false
          description: This is not the player who has the same name and date of birth.
          title: Namesake
          type: boolean
      required:
      - name
      title: Enrolment
      type: object
    EnteredCards:
      additionalProperties: false
      examples:
      - dealer: 9c Td Js Qd 3s
        hands:
        - cards:
          - 2h
          - 6h
          - 9h
          - Jh
          - Kc
          seat: 1
      properties:
        dealer:
          anyOf:
          - maxLength: 100
            type: string
          - items:
              type: string
            maxItems: 20
            type: array
          - type: 'null'
          default: null
          title: Dealer
        hands:
          default: []
          items:
            $ref: '#/components/schemas/SeatCards'
          maxItems: 7
          title: Hands
          type: array
      title: EnteredCards
      type: object
    EntryAnswer:
      properties:
        number:
          title: Number
          type: integer
        kind:
          title: Kind
          type: string
        at:
          format: date-time
          title: At
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        actor:
          title: Actor
          type: string
        round:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        slip:
          anyOf:
          - type: integer
          - type: 'null'
          title: Slip
        slip_kind:
          anyOf:
          - type: string
          - type: 'null'
          title: Slip Kind
        bet_type:
          anyOf:
          - type: string
          - type: 'null'
          title: Bet Type
        marker:
          anyOf:
          - type: integer
          - type: 'null'
          title: Marker
        how:
          anyOf:
          - type: string
          - type: 'null'
          description: How a receivable was settled.
          title: How
        reference:
          anyOf:
          - type: string
          - type: 'null'
          description: What a paper is marked with.
          title: Reference
        stands:
          additionalProperties: true
          description: Its values after any amendments.
          title: Stands
          type: object
        takes:
          description: The fields of `should_be` that can amend it.
          items:
            type: string
          title: Takes
          type: array
        amendments:
          items:
            $ref: '#/components/schemas/AmendmentAnswer'
          title: Amendments
          type: array
      required:
      - number
      - kind
      - at
      - gaming_day
      - actor
      - round
      - seat
      - shift
      - slip
      - slip_kind
      - bet_type
      - marker
      - how
      - reference
      - stands
      - takes
      - amendments
      title: EntryAnswer
      type: object
    EventAnswer:
      description: '`digest` is the SHA-256 of the fields before it, as JSON with
        sorted keys and no spaces.'
      properties:
        chain:
          description: A table's code, or `casino`.
          title: Chain
          type: string
        number:
          title: Number
          type: integer
        kind:
          title: Kind
          type: string
        at:
          format: date-time
          title: At
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        actor:
          title: Actor
          type: string
        terminal:
          anyOf:
          - type: string
          - type: 'null'
          title: Terminal
        round:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round
        data:
          additionalProperties: true
          description: '`TypedEvent` gives its shape for each kind.'
          title: Data
          type: object
        previous:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a dealer.
          title: Previous
        digest:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a dealer.
          title: Digest
        hidden:
          description: The fields of `data` that this reader may not see.
          items:
            type: string
          title: Hidden
          type: array
      required:
      - chain
      - number
      - kind
      - at
      - gaming_day
      - actor
      - terminal
      - round
      - data
      - previous
      - digest
      - hidden
      title: EventAnswer
      type: object
    EvidencePoint:
      properties:
        hands:
          description: How many had been played.
          title: Hands
          type: integer
        at:
          format: date-time
          title: At
          type: string
        strength:
          title: Strength
          type: number
      required:
      - hands
      - at
      - strength
      title: EvidencePoint
      type: object
    ExclusionAnswer:
      description: The particulars are those of a list's row. They and the notes need
        `view_players`.
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        kind:
          type: string
          enum:
          - self_excluded
          - barred
        starts_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Starts On
        ends_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Ends On
        aliases:
          anyOf:
          - type: string
          - type: 'null'
          description: Divided by semicolons.
          title: Aliases
        birth_year:
          anyOf:
          - type: integer
          - type: 'null'
          description: Where the list gives no more of the date.
          title: Birth Year
        id:
          title: Id
          type: integer
        players:
          description: Whom it applies to. Empty until a listed person enrols.
          items:
            type: integer
          title: Players
          type: array
        in_force:
          title: In Force
          type: boolean
        term_over:
          description: It stays in force if the house ends one only on request.
          title: Term Over
          type: boolean
        regulator:
          anyOf:
          - type: string
          - type: 'null'
          description: The list that it is from, if that has a name.
          title: Regulator
        dropped:
          description: A later list lacks it, or its import was undone.
          title: Dropped
          type: boolean
        note:
          anyOf:
          - type: string
          - type: 'null'
          title: Note
        added_by:
          title: Added By
          type: string
        added_at:
          format: date-time
          title: Added At
          type: string
        lifted_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Lifted By
        lifted_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Lifted At
        lift_reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Lift Reason
      required:
      - name
      - date_of_birth
      - card_number
      - kind
      - starts_on
      - ends_on
      - aliases
      - birth_year
      - id
      - players
      - in_force
      - term_over
      - regulator
      - dropped
      - note
      - added_by
      - added_at
      - lifted_by
      - lifted_at
      - lift_reason
      title: ExclusionAnswer
      type: object
    ExplanationAnswer:
      properties:
        id:
          title: Id
          type: integer
        text:
          title: Text
          type: string
        explained_by:
          title: Explained By
          type: string
        explained_at:
          format: date-time
          title: Explained At
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        approved_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Approved At
      required:
      - id
      - text
      - explained_by
      - explained_at
      - approved_by
      - approved_at
      title: ExplanationAnswer
      type: object
    ExplanationRequest:
      additionalProperties: false
      examples:
      - text: A 25.00 chip was found under the rail at 06:40.
      properties:
        text:
          maxLength: 500
          minLength: 1
          title: Text
          type: string
      required:
      - text
      title: ExplanationRequest
      type: object
    ExportAnswer:
      properties:
        id:
          title: Id
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        since:
          anyOf:
          - type: integer
          - type: 'null'
          title: Since
        status:
          type: string
          enum:
          - waiting
          - running
          - ready
          - failed
          - expired
        progress:
          description: From 0 to 1.
          title: Progress
          type: number
        requested_by:
          title: Requested By
          type: string
        requested_at:
          format: date-time
          title: Requested At
          type: string
        finished_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Finished At
        failure:
          anyOf:
          - type: string
          - type: 'null'
          title: Failure
        provisional:
          anyOf:
          - type: boolean
          - type: 'null'
          description: The day was not closed.
          title: Provisional
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
          title: Rounds
        size:
          anyOf:
          - type: integer
          - type: 'null'
          description: In bytes.
          title: Size
        manifest_sha256:
          anyOf:
          - type: string
          - type: 'null'
          description: Also in the casino's log.
          title: Manifest Sha256
        download:
          anyOf:
          - type: string
          - type: 'null'
          description: The ZIP's URL, while the status is `ready`.
          title: Download
      required:
      - id
      - gaming_day
      - since
      - status
      - progress
      - requested_by
      - requested_at
      - finished_at
      - failure
      - provisional
      - rounds
      - size
      - manifest_sha256
      - download
      title: ExportAnswer
      type: object
    ExportRequest:
      additionalProperties: false
      examples:
      - gaming_day: '2026-12-24'
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        since:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: A checkpoint that the bundle must reach.
          title: Since
      required:
      - gaming_day
      title: ExportRequest
      type: object
    FeltAnswer:
      description: 'What is printed on the table: enough for a client to draw any
        game.'
      properties:
        game:
          title: Game
          type: string
        label:
          title: Label
          type: string
        hand_size:
          title: Hand Size
          type: integer
        playing_size:
          description: How many of a hand's cards count.
          title: Playing Size
          type: integer
        qualifier:
          title: Qualifier
          type: string
        play_rule:
          title: Play Rule
          type: string
        most_play:
          description: In Antes.
          title: Most Play
          type: integer
        bonus_cap:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: The most that odds award one hand.
          title: Bonus Cap
        spots:
          description: In the order in which they are bet.
          items:
            $ref: '#/components/schemas/SpotAnswer'
          title: Spots
          type: array
      required:
      - game
      - label
      - hand_size
      - playing_size
      - qualifier
      - play_rule
      - most_play
      - bonus_cap
      - spots
      title: FeltAnswer
      type: object
    FindingAnswer:
      properties:
        id:
          title: Id
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        kind:
          type: string
          enum:
          - event_log
          - round_record
          - shift_record
          - settlement
          - ledger
          - totals
          - balance
          - meter
          - opener
          - drop
          - counted_win
        table:
          title: Table
          type: string
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        round_number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round Number
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        bet_type:
          anyOf:
          - type: string
          - type: 'null'
          title: Bet Type
        amount:
          description: What was found less what was expected.
          title: Amount
          type: integer
          x-unit: cents
        detail:
          title: Detail
          type: string
        found_at:
          format: date-time
          title: Found At
          type: string
        explanation:
          anyOf:
          - $ref: '#/components/schemas/ExplanationAnswer'
          - type: 'null'
          description: The latest.
      required:
      - id
      - gaming_day
      - kind
      - table
      - shift
      - round_number
      - seat
      - bet_type
      - amount
      - detail
      - found_at
      - explanation
      title: FindingAnswer
      type: object
    FinishedRatingLine:
      description: One stay at a table, second hands included, on one gaming day.
      properties:
        rating:
          description: Its id, here and in events. No amendment or merge changes it.
          title: Rating
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        table:
          title: Table
          type: string
        seat:
          title: Seat
          type: integer
        player:
          description: The id that the person goes by now, after any merges.
          title: Player
          type: integer
        started_at:
          format: date-time
          title: Started At
          type: string
        ended_at:
          format: date-time
          title: Ended At
          type: string
        seconds:
          title: Seconds
          type: integer
          x-total: sum
        hands:
          description: 0 at a rated table.
          title: Hands
          type: integer
          x-total: sum
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: All bets, a hand. Null if none is known.
          title: Average Bet
        theoretical_win:
          description: The house's, at best play.
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        basis:
          type: string
          enum:
          - exact
          - estimated
          - mixed
      required:
      - rating
      - gaming_day
      - table
      - seat
      - player
      - started_at
      - ended_at
      - seconds
      - hands
      - average_bet
      - theoretical_win
      - basis
      title: FinishedRatingLine
      type: object
    FinishedRatings:
      properties:
        results:
          items:
            $ref: '#/components/schemas/FinishedRatingLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        unfinished:
          description: Stays that will yet add a rating. A day that is over is whole
            when this is 0.
          title: Unfinished
          type: integer
      required:
      - results
      - next
      - unfinished
      title: FinishedRatings
      type: object
    FloorAnswer:
      properties:
        now:
          format: date-time
          title: Now
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        tables:
          items:
            $ref: '#/components/schemas/FloorTable'
          title: Tables
          type: array
        attention:
          description: The most urgent first, with the newest 200 unreviewed alerts.
          items:
            $ref: '#/components/schemas/AttentionAnswer'
          title: Attention
          type: array
      required:
      - now
      - gaming_day
      - tables
      - attention
      title: FloorAnswer
      type: object
    FloorEvents:
      properties:
        results:
          items:
            $ref: '#/components/schemas/EventAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        position:
          description: Give this as `after`, here or to the stream, to go on.
          title: Position
          type: string
          x-download: never
      required:
      - results
      - next
      - position
      title: FloorEvents
      type: object
    FloorRound:
      properties:
        number:
          title: Number
          type: integer
        status:
          type: string
          enum:
          - betting
          - deciding
          - showdown
          - resolving
          - settled
          - void
        opened_at:
          format: date-time
          title: Opened At
          type: string
      required:
      - number
      - status
      - opened_at
      title: FloorRound
      type: object
    FloorTable:
      description: Money and pace are those of the open shift.
      properties:
        code:
          title: Code
          type: string
        kind:
          type: string
          enum:
          - rng
          - live
          - rated
        status:
          type: string
          enum:
          - closed
          - open
          - suspended
        game:
          title: Game
          type: string
        rule_set:
          description: Empty at a rated table, like its hash.
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          $ref: '#/components/schemas/TableLimits'
          description: A rated table's are the Ante's, and 0 if not posted.
        decision_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Hold Awards Above
        low_tray:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Low Tray
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        shift:
          anyOf:
          - $ref: '#/components/schemas/OpenShift'
          - type: 'null'
        held_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round whose award awaits a supervisor.
          title: Held Round
        last_event:
          title: Last Event
          type: integer
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        pocket_chips:
          title: Pocket Chips
          type: boolean
        retired:
          title: Retired
          type: boolean
        seats:
          title: Seats
          type: integer
        seats_taken:
          title: Seats Taken
          type: integer
        tray:
          description: The book value. At a rated table it leaves out all play.
          title: Tray
          type: integer
          x-unit: cents
        needs_fill:
          title: Needs Fill
          type: boolean
        buy_ins:
          description: The drop, before it is counted.
          title: Buy Ins
          type: integer
          x-total: sum
          x-unit: cents
        win:
          description: The sum of settled bets. A rated table has none.
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        rounds:
          title: Rounds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        rounds_per_hour:
          anyOf:
          - type: number
          - type: 'null'
          title: Rounds Per Hour
        hands_per_hour:
          anyOf:
          - type: number
          - type: 'null'
          title: Hands Per Hour
        round:
          anyOf:
          - $ref: '#/components/schemas/FloorRound'
          - type: 'null'
          description: The current or last one.
        unlikely:
          description: The bet types, or `total`, outside the 99.9% range.
          items:
            type: string
          title: Unlikely
          type: array
        alerts:
          description: How many are unreviewed.
          title: Alerts
          type: integer
        taken_seats:
          items:
            type: integer
          title: Taken Seats
          type: array
        adjustments:
          description: The house's gain from mispays and corrections in chips. Not
            part of `win`.
          title: Adjustments
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - code
      - kind
      - status
      - game
      - rule_set
      - rule_set_hash
      - limits
      - decision_seconds
      - hold_awards_above
      - low_tray
      - dealer
      - shift
      - held_round
      - last_event
      - pit
      - jackpot
      - pocket_chips
      - retired
      - seats
      - seats_taken
      - tray
      - needs_fill
      - buy_ins
      - win
      - theoretical_win
      - rounds
      - hands
      - rounds_per_hour
      - hands_per_hour
      - round
      - unlikely
      - alerts
      - taken_seats
      - adjustments
      title: FloorTable
      type: object
    GameBetLine:
      properties:
        game:
          title: Game
          type: string
        bet_type:
          $ref: '#/components/schemas/BetType'
        count:
          title: Count
          type: integer
          x-total: sum
        wagered:
          title: Wagered
          type: integer
          x-total: sum
          x-unit: cents
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - game
      - bet_type
      - count
      - wagered
      - win
      - theoretical_win
      title: GameBetLine
      type: object
    HandAnswer:
      properties:
        cards:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          default: null
          title: Cards
        best_four:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          default: null
          description: The cards that count, however many.
          title: Best Four
        category:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Category
        seat:
          title: Seat
          type: integer
        action:
          anyOf:
          - enum:
            - play
            - fold
            type: string
          - type: 'null'
          title: Action
        by_timer:
          title: By Timer
          type: boolean
        bets:
          additionalProperties:
            $ref: '#/components/schemas/BetAnswer'
          propertyNames:
            $ref: '#/components/schemas/BetType'
          title: Bets
          type: object
        net:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Net
        hand_pay:
          anyOf:
          - type: integer
          - type: 'null'
          description: The slip on which the cage pays this hand's award.
          title: Hand Pay
      required:
      - cards
      - best_four
      - category
      - seat
      - action
      - by_timer
      - bets
      - net
      - hand_pay
      title: HandAnswer
      type: object
    HandChange:
      properties:
        event:
          description: Its number in the table's log.
          title: Event
          type: integer
        kind:
          enum:
          - mispay
          - correction
          - amendment
          - void
          title: Kind
          type: string
        gain:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: The player's. For a void, the loss spared, if known.
          title: Gain
        signers:
          items:
            type: string
          title: Signers
          type: array
      required:
      - event
      - kind
      - gain
      - signers
      title: HandChange
      type: object
    HandFrequency:
      properties:
        category:
          title: Category
          type: string
        observed:
          title: Observed
          type: integer
        expected:
          title: Expected
          type: number
      required:
      - category
      - observed
      - expected
      title: HandFrequency
      type: object
    HandPayAnswer:
      properties:
        number:
          title: Number
          type: integer
        status:
          type: string
          enum:
          - owed
          - verified
          - paid
          - void
          - overpaid
        table:
          title: Table
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        written_at:
          format: date-time
          title: Written At
          type: string
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
        amount:
          title: Amount
          type: integer
          x-total: sum
          x-unit: cents
        from_tray:
          description: Winnings that the table did not pay in chips.
          title: From Tray
          type: integer
          x-total: sum
          x-unit: cents
        from_meter:
          title: From Meter
          type: integer
          x-total: sum
          x-unit: cents
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        reportable:
          description: The part that is reported for tax, net of its stakes.
          title: Reportable
          type: integer
          x-total: sum
          x-unit: cents
        needs_identity:
          description: It waits for the winner's whole identity.
          title: Needs Identity
          type: boolean
        held:
          description: It waits because the winner is excluded or under age.
          title: Held
          type: boolean
        verified_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Verified By
        verified_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Verified At
        method:
          anyOf:
          - type: string
            enum:
            - cash
            - cheque
            - chips
            - withheld
          - type: 'null'
        paid_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Paid By
        paid_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Paid At
      required:
      - number
      - status
      - table
      - gaming_day
      - written_at
      - round_number
      - seat
      - player
      - display_name
      - amount
      - from_tray
      - from_meter
      - jackpot
      - reportable
      - needs_identity
      - held
      - verified_by
      - verified_at
      - method
      - paid_by
      - paid_at
      title: HandPayAnswer
      type: object
    HandPayment:
      additionalProperties: false
      examples:
      - method: cheque
      properties:
        method:
          type: string
          enum:
          - cash
          - cheque
          - chips
          - withheld
          description: Cash goes in the cash log.
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: A supervisor, for `withheld`.
      required:
      - method
      title: HandPayment
      type: object
    Health:
      properties:
        status:
          const: ok
          default: ok
          title: Status
          type: string
      required:
      - status
      title: Health
      type: object
    House:
      properties:
        currency:
          title: Currency
          type: string
        time_zone:
          title: Time Zone
          type: string
        day_cutoff:
          title: Day Cutoff
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        demo:
          title: Demo
          type: boolean
      required:
      - currency
      - time_zone
      - day_cutoff
      - gaming_day
      - demo
      title: House
      type: object
    HouseAnswer:
      properties:
        currency:
          title: Currency
          type: string
        time_zone:
          description: Today's.
          title: Time Zone
          type: string
        day_cutoff:
          title: Day Cutoff
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        changes:
          description: Past and planned.
          items:
            $ref: '#/components/schemas/CalendarChangeAnswer'
          title: Changes
          type: array
        controls:
          additionalProperties:
            type: boolean
          title: Controls
          type: object
        clock:
          $ref: '#/components/schemas/ClockAnswer'
      required:
      - currency
      - time_zone
      - day_cutoff
      - gaming_day
      - changes
      - controls
      - clock
      title: HouseAnswer
      type: object
    HouseWinAnswer:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
          x-download: lead
        pit:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Pit
        from:
          format: date
          title: From
          type: string
          x-download: lead
        to:
          format: date
          title: To
          type: string
          x-download: lead
        bets:
          additionalProperties:
            $ref: '#/components/schemas/BetWinAnswer'
          description: Where two games have a bet of the same name, this adds them
            together.
          propertyNames:
            $ref: '#/components/schemas/BetType'
          title: Bets
          type: object
        by_game:
          description: The bets of each game played.
          items:
            $ref: '#/components/schemas/GameBetLine'
          title: By Game
          type: array
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        adjustments:
          additionalProperties:
            type: integer
            x-unit: cents
          description: Mispays and corrections. Not part of `win`.
          propertyNames:
            type: string
            enum:
            - chips
            - receivable
            - write_off
          title: Adjustments
          type: object
        progressive:
          $ref: '#/components/schemas/MeterWin'
      required:
      - table
      - pit
      - from
      - to
      - bets
      - by_game
      - win
      - theoretical_win
      - adjustments
      - progressive
      title: HouseWinAnswer
      type: object
    ImportAnswer:
      properties:
        id:
          title: Id
          type: integer
        regulator:
          anyOf:
          - type: string
          - type: 'null'
          title: Regulator
        rows:
          title: Rows
          type: integer
        added:
          title: Added
          type: integer
        dropped:
          title: Dropped
          type: integer
        file_hash:
          title: File Hash
          type: string
        imported_by:
          title: Imported By
          type: string
        imported_at:
          format: date-time
          title: Imported At
          type: string
        undone_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Undone By
        undone_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Undone At
      required:
      - id
      - regulator
      - rows
      - added
      - dropped
      - file_hash
      - imported_by
      - imported_at
      - undone_by
      - undone_at
      title: ImportAnswer
      type: object
    ImportUndoing:
      additionalProperties: false
      examples:
      - frees: 2
        reason: That was last year's file.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
        preview:
          default: false
          description: Answer as it would, and change nothing.
          title: Preview
          type: boolean
        frees:
          anyOf:
          - description: The preview's `frees`. Needed if anyone would be freed.
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Frees
      required:
      - reason
      title: ImportUndoing
      type: object
    ImportUndone:
      properties:
        preview:
          title: Preview
          type: boolean
        frees:
          description: How many people it frees.
          title: Frees
          type: integer
        freed:
          description: Who leaves the list, up to 1000.
          items:
            $ref: '#/components/schemas/ListedPerson'
          title: Freed
          type: array
        freed_players:
          description: The enrolled players who may play again.
          items:
            type: integer
          title: Freed Players
          type: array
        restored:
          description: Rows that it had dropped.
          title: Restored
          type: integer
      required:
      - preview
      - frees
      - freed
      - freed_players
      - restored
      title: ImportUndone
      type: object
    ImportedBox:
      properties:
        table:
          title: Table
          type: string
        shift:
          title: Shift
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        status:
          type: string
          enum:
          - on_table
          - awaiting_first_count
          - awaiting_second_count
          - counts_differ
          - counted
        counts:
          items:
            $ref: '#/components/schemas/CountAnswer'
          title: Counts
          type: array
        event:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: What to amend, once it is agreed. Not in an import.
          title: Event
        row:
          description: Its row in the file.
          title: Row
          type: integer
        amount_read:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: What the file says. Only in a preview.
          title: Amount Read
      required:
      - table
      - shift
      - gaming_day
      - closed_at
      - status
      - counts
      - event
      - row
      - amount_read
      title: ImportedBox
      type: object
    IssuedServiceKey:
      properties:
        name:
          title: Name
          type: string
        status:
          type: string
          enum:
          - active
          - expired
          - revoked
        rights:
          items:
            type: string
            enum:
            - own_session
            - view_table
            - view_floor
            - deal
            - seat_players
            - co_sign_at_table
            - supervise
            - amend
            - view_receivables
            - settle_receivables
            - view_markers
            - handle_markers
            - grant_credit
            - view_hand_pays
            - pay_by_hand
            - manage_jackpots
            - view_slips
            - sign_slips
            - view_drop_boxes
            - count_drop
            - view_reports
            - reconcile
            - audit
            - view_audit
            - view_rule_sets
            - manage_rule_sets
            - view_players
            - enrol_players
            - view_exclusions
            - lift_exclusions
            - view_cash_log
            - view_identities
            - withhold
            - record_cash_out
            - view_staff
            - manage_staff
            - manage_house
            - view_cases
            - work_cases
            - view_card_numbers
          title: Rights
          type: array
        created_by:
          title: Created By
          type: string
        created_at:
          format: date-time
          title: Created At
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Expires At
        rotated_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Rotated At
        revoked_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Revoked At
        last_used_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: To within a minute.
          title: Last Used At
        overlap_ends_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: While an old secret still works.
          title: Overlap Ends At
        old_secret_used_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: During an overlap, its last use.
          title: Old Secret Used At
        key:
          description: Shown only now. Send it as a bearer token.
          title: Key
          type: string
      required:
      - name
      - status
      - rights
      - created_by
      - created_at
      - expires_at
      - rotated_at
      - revoked_at
      - last_used_at
      - overlap_ends_at
      - old_secret_used_at
      - key
      title: IssuedServiceKey
      type: object
    JackpotAnswer:
      description: What only overseers may see is null for a dealer.
      properties:
        name:
          title: Name
          type: string
        meter:
          title: Meter
          type: integer
          x-unit: cents
        reset:
          title: Reset
          type: integer
          x-unit: cents
        limit:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Limit
        closed:
          title: Closed
          type: boolean
        moved_into:
          anyOf:
          - type: string
          - type: 'null'
          title: Moved Into
        tables:
          items:
            type: string
          title: Tables
          type: array
        contribution_basis_points:
          title: Contribution Basis Points
          type: integer
        reserve_basis_points:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Reserve Basis Points
        reserve:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Reserve
        overflow:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Overflow
        seed:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: The house's own part of the meter.
          title: Seed
        break_even:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: For a lone player.
          title: Break Even
        long_run_edge:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          default: null
          description: Likewise, at the best table.
          title: Long Run Edge
      required:
      - name
      - meter
      - reset
      - limit
      - closed
      - moved_into
      - tables
      - contribution_basis_points
      - reserve_basis_points
      - reserve
      - overflow
      - seed
      - break_even
      - long_run_edge
      title: JackpotAnswer
      type: object
    JackpotClosing:
      additionalProperties: false
      examples:
      - cosigner:
          password: their own password
          username: ada
        into: main
        reason: Approved
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
        into:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: Needed if it holds any players' money.
          title: Into
      required:
      - cosigner
      - reason
      title: JackpotClosing
      type: object
    JackpotMove:
      additionalProperties: false
      examples:
      - amount: 100000
        cosigner:
          password: their own password
          username: ada
        into: main
        reason: Approved
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
        into:
          pattern: ^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$
          title: Into
          type: string
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
      required:
      - cosigner
      - reason
      - into
      - amount
      title: JackpotMove
      type: object
    JournalAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/JournalLineAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        debits:
          title: Debits
          type: integer
          x-total: sum
          x-unit: cents
        credits:
          title: Credits
          type: integer
          x-total: sum
          x-unit: cents
        by_number:
          items:
            $ref: '#/components/schemas/NumberTotalAnswer'
          title: By Number
          type: array
        unmapped:
          description: The accounts that have a line without a number.
          items:
            type: string
          title: Unmapped
          type: array
      required:
      - results
      - next
      - debits
      - credits
      - by_number
      - unmapped
      title: JournalAnswer
      type: object
    JournalLineAnswer:
      description: Lines with the same day, table, entry and bet type balance.
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        table:
          title: Table
          type: string
        entry:
          title: Entry
          type: string
        bet_type:
          anyOf:
          - $ref: '#/components/schemas/BetType'
          - type: 'null'
        account:
          title: Account
          type: string
        debit:
          title: Debit
          type: integer
          x-total: sum
          x-unit: cents
        credit:
          title: Credit
          type: integer
          x-total: sum
          x-unit: cents
        provisional:
          description: The day is not closed, so it may change.
          title: Provisional
          type: boolean
        gl_number:
          anyOf:
          - type: string
          - type: 'null'
          description: In the house's chart of accounts. Null if the account is not
            mapped.
          title: Gl Number
        gl_name:
          anyOf:
          - type: string
          - type: 'null'
          title: Gl Name
      required:
      - gaming_day
      - table
      - entry
      - bet_type
      - account
      - debit
      - credit
      - provisional
      - gl_number
      - gl_name
      title: JournalLineAnswer
      type: object
    KeyRotation:
      additionalProperties: false
      examples:
      - overlap_hours: 24
      properties:
        overlap_hours:
          default: 0
          description: How long the old secret goes on working.
          maximum: 720
          minimum: 0
          title: Overlap Hours
          type: integer
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          description: 'Default: as it was.'
          title: Expires At
      title: KeyRotation
      type: object
    KeyRound:
      properties:
        factor:
          anyOf:
          - type: number
          - type: 'null'
          description: What it multiplied the evidence by. Null if it is there for
            comparison.
          title: Factor
        hands:
          items:
            $ref: '#/components/schemas/PlayedHand'
          title: Hands
          type: array
      required:
      - factor
      - hands
      title: KeyRound
      type: object
    LateChangeLine:
      properties:
        gaming_day:
          description: The day that it is posted to.
          format: date
          title: Gaming Day
          type: string
        table:
          title: Table
          type: string
        shift:
          title: Shift
          type: integer
        shift_gaming_day:
          format: date
          title: Shift Gaming Day
          type: string
        amends:
          description: The entry's number in the table's log.
          title: Amends
          type: integer
        figure:
          type: string
          enum:
          - opener
          - closer
          - drop
          - fills
          - credits
          - unrecorded_win
          - markers_issued
          - marker_cash
          - marker_chips
          - hand_pays
        change:
          title: Change
          type: integer
          x-unit: cents
        win:
          description: What it adds to the counted win.
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - gaming_day
      - table
      - shift
      - shift_gaming_day
      - amends
      - figure
      - change
      - win
      title: LateChangeLine
      type: object
    LateWagers:
      additionalProperties: false
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        wagers:
          items:
            $ref: '#/components/schemas/SeatBets'
          maxItems: 7
          minItems: 1
          title: Wagers
          type: array
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - wagers
      - reason
      title: LateWagers
      type: object
    Lifting:
      additionalProperties: false
      examples:
      - reason: Reinstated by the regulator's letter of 3 May.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - reason
      title: Lifting
      type: object
    LimitsChange:
      additionalProperties:
        anyOf:
        - maximum: 100000000
          minimum: 1
          type: integer
          x-unit: cents
        - type: 'null'
      description: A limit that is left out stays as it is. A rule set's own side
        bet has `{key}_min` and `{key}_max`.
      properties:
        ante_min:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Ante Min
        ante_max:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Ante Max
        queens_up_min:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Queens Up Min
        queens_up_max:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Queens Up Max
        pair_plus_min:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Pair Plus Min
        pair_plus_max:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Pair Plus Max
        smallest_chip:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Smallest Chip
      title: LimitsChange
      type: object
    LimitsRequest:
      additionalProperties:
        anyOf:
        - maximum: 100000000
          minimum: 1
          type: integer
          x-unit: cents
        - type: 'null'
      description: A side bet without limits takes the Ante's. Crazy 4's stand for
        another game's side bet. A rule set's own side bet has `{key}_min` and `{key}_max`.
      properties:
        ante_min:
          maximum: 100000000
          minimum: 1
          title: Ante Min
          type: integer
          x-unit: cents
        ante_max:
          maximum: 100000000
          minimum: 1
          title: Ante Max
          type: integer
          x-unit: cents
        queens_up_min:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Queens Up Min
        queens_up_max:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Queens Up Max
        pair_plus_min:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Pair Plus Min
        pair_plus_max:
          anyOf:
          - maximum: 100000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Pair Plus Max
        smallest_chip:
          maximum: 100000000
          minimum: 1
          title: Smallest Chip
          type: integer
          x-unit: cents
      required:
      - ante_min
      - ante_max
      - smallest_chip
      title: LimitsRequest
      type: object
    ListColumn:
      properties:
        letter:
          title: Letter
          type: string
        heading:
          title: Heading
          type: string
        read_as:
          anyOf:
          - type: string
            enum:
            - name
            - first_name
            - middle_name
            - last_name
            - suffix
            - aliases
            - date_of_birth
            - birth_year
            - card_number
            - kind
            - starts_on
            - ends_on
            - ignore
          - type: 'null'
          description: Null if the column is ignored.
        example:
          anyOf:
          - type: string
          - type: 'null'
          description: Its first value.
          title: Example
      required:
      - letter
      - heading
      - read_as
      - example
      title: ListColumn
      type: object
    ListLayout:
      properties:
        encoding:
          anyOf:
          - type: string
          - type: 'null'
          description: What the text was read as. Null for a workbook.
          title: Encoding
        sheets:
          items:
            $ref: '#/components/schemas/ListSheet'
          title: Sheets
          type: array
      required:
      - encoding
      - sheets
      title: ListLayout
      type: object
    ListMatch:
      properties:
        listed:
          $ref: '#/components/schemas/ListedPerson'
        player:
          $ref: '#/components/schemas/Particulars'
        sure:
          description: Otherwise the pit is asked to confirm or clear it.
          title: Sure
          type: boolean
        why:
          items:
            type: string
          title: Why
          type: array
      required:
      - listed
      - player
      - sure
      - why
      title: ListMatch
      type: object
    ListOutcome:
      properties:
        encoding:
          anyOf:
          - type: string
          - type: 'null'
          description: What the text was read as. Null for a workbook.
          title: Encoding
        sheets:
          items:
            $ref: '#/components/schemas/ListSheet'
          title: Sheets
          type: array
        preview:
          title: Preview
          type: boolean
        frees:
          description: How many people it frees.
          title: Frees
          type: integer
        freed:
          description: Who leaves the list, up to 1000.
          items:
            $ref: '#/components/schemas/ListedPerson'
          title: Freed
          type: array
        freed_players:
          description: The enrolled players who may play again.
          items:
            type: integer
          title: Freed Players
          type: array
        rows:
          title: Rows
          type: integer
        added:
          description: The other rows were already on record, or are repeats.
          title: Added
          type: integer
        already_lifted:
          description: Rows that a manager has lifted. They stay lifted.
          title: Already Lifted
          type: integer
        players:
          description: The enrolled players whom the added rows surely match.
          items:
            type: integer
          title: Players
          type: array
        possible_players:
          description: Those whom they only possibly match.
          items:
            type: integer
          title: Possible Players
          type: array
        matches:
          description: Of both kinds, up to 1000.
          items:
            $ref: '#/components/schemas/ListMatch'
          title: Matches
          type: array
        first_rows:
          description: Up to 100, as they were read.
          items:
            $ref: '#/components/schemas/ListedPerson'
          title: First Rows
          type: array
        accented_names:
          description: A few, in which a wrong encoding would show.
          items:
            type: string
          title: Accented Names
          type: array
        warnings:
          items:
            type: string
          title: Warnings
          type: array
      required:
      - encoding
      - sheets
      - preview
      - frees
      - freed
      - freed_players
      - rows
      - added
      - already_lifted
      - players
      - possible_players
      - matches
      - first_rows
      - accented_names
      - warnings
      title: ListOutcome
      type: object
    ListSheet:
      properties:
        name:
          description: Empty for a CSV file.
          title: Name
          type: string
        rows:
          title: Rows
          type: integer
        ignored_because:
          anyOf:
          - type: string
          - type: 'null'
          description: Null if the sheet is read.
          title: Ignored Because
        columns:
          items:
            $ref: '#/components/schemas/ListColumn'
          title: Columns
          type: array
      required:
      - name
      - rows
      - ignored_because
      - columns
      title: ListSheet
      type: object
    ListedDay:
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
      required:
      - gaming_day
      title: ListedDay
      type: object
    ListedPerson:
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        kind:
          type: string
          enum:
          - self_excluded
          - barred
        starts_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Starts On
        ends_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Ends On
        aliases:
          anyOf:
          - type: string
          - type: 'null'
          description: Divided by semicolons.
          title: Aliases
        birth_year:
          anyOf:
          - type: integer
          - type: 'null'
          description: Where the list gives no more of the date.
          title: Birth Year
      required:
      - name
      - date_of_birth
      - card_number
      - kind
      - starts_on
      - ends_on
      - aliases
      - birth_year
      title: ListedPerson
      type: object
    ListedTerminal:
      properties:
        name:
          title: Name
          type: string
        table:
          title: Table
          type: string
        active:
          title: Active
          type: boolean
        code_expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Of a code that it has not used.
          title: Code Expires At
      required:
      - name
      - table
      - active
      - code_expires_at
      title: ListedTerminal
      type: object
    LockOutAnswer:
      properties:
        source:
          title: Source
          type: string
        kind:
          type: string
          enum:
          - name
          - address
          - cosigner
          - terminal_code
        who:
          title: Who
          type: string
        until:
          format: date-time
          title: Until
          type: string
      required:
      - source
      - kind
      - who
      - until
      title: LockOutAnswer
      type: object
    LockOutSource:
      additionalProperties: false
      examples:
      - source: name:dana
      properties:
        source:
          description: As the list of lock-outs gives it.
          maxLength: 120
          minLength: 1
          title: Source
          type: string
      required:
      - source
      title: LockOutSource
      type: object
    Lookalike:
      properties:
        id:
          title: Id
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        why:
          items:
            type: string
          title: Why
          type: array
      required:
      - id
      - name
      - date_of_birth
      - card_number
      - why
      title: Lookalike
      type: object
    MarkerAnswer:
      properties:
        number:
          title: Number
          type: integer
        status:
          anyOf:
          - const: open
            type: string
          - type: string
            enum:
            - repaid
            - part_paid
            - amended
            - void
          title: Status
        amount:
          description: What it was written for.
          title: Amount
          type: integer
          x-unit: cents
        player:
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name. Needs `view_players`.
          title: Display Name
        table:
          description: Where the chips were lent.
          title: Table
          type: string
        seat:
          title: Seat
          type: integer
        lent_on:
          description: A gaming day.
          format: date
          title: Lent On
          type: string
        lent_at:
          format: date-time
          title: Lent At
          type: string
        held_by:
          enum:
          - pit
          - cage
          title: Held By
          type: string
        replaces:
          anyOf:
          - type: integer
          - type: 'null'
          description: The marker of which this is the rest.
          title: Replaces
        replaced_by:
          anyOf:
          - type: integer
          - type: 'null'
          title: Replaced By
        written_at:
          format: date-time
          title: Written At
          type: string
        written_by:
          title: Written By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Ended At
        ended_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Ended By
      required:
      - number
      - status
      - amount
      - player
      - display_name
      - table
      - seat
      - lent_on
      - lent_at
      - held_by
      - replaces
      - replaced_by
      - written_at
      - written_by
      - approved_by
      - ended_at
      - ended_by
      title: MarkerAnswer
      type: object
    MarkerPayment:
      additionalProperties: false
      examples:
      - cash: 0
        chips: 200000
        cosigner:
          password: their own password
          username: dana
        table: BJ-01
      properties:
        table:
          anyOf:
          - pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
            type: string
          - type: 'null'
          default: null
          description: Left out by a cashier, at the cage.
          title: Table
        cash:
          default: 0
          maximum: 10000000000
          minimum: 0
          title: Cash
          type: integer
          x-unit: cents
        chips:
          default: 0
          maximum: 10000000000
          minimum: 0
          title: Chips
          type: integer
          x-unit: cents
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: Needed at a table.
      title: MarkerPayment
      type: object
    MarkerTransfer:
      additionalProperties: false
      description: The two are a supervisor and a cashier, in either order.
      examples:
      - cosigner:
          password: their own password
          username: dana
        to: cage
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        to:
          default: cage
          enum:
          - pit
          - cage
          title: To
          type: string
      required:
      - cosigner
      title: MarkerTransfer
      type: object
    MarkerVoid:
      additionalProperties: false
      examples:
      - cosigner:
          password: their own password
          username: dana
        reason: Written for the wrong player
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - reason
      title: MarkerVoid
      type: object
    MatchAnswer:
      properties:
        id:
          title: Id
          type: integer
        exclusion:
          title: Exclusion
          type: integer
        listed:
          $ref: '#/components/schemas/ListedPerson'
          description: The list's row, or the excluded player's own record.
        player:
          $ref: '#/components/schemas/Particulars'
        why:
          items:
            type: string
          title: Why
          type: array
        raised_at:
          format: date-time
          title: Raised At
          type: string
        verdict:
          anyOf:
          - type: string
            enum:
            - confirmed
            - cleared
            - lapsed
          - type: 'null'
        decided_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Decided By
        decided_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Decided At
        reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Reason
        reopened_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Reopened By
      required:
      - id
      - exclusion
      - listed
      - player
      - why
      - raised_at
      - verdict
      - decided_by
      - decided_at
      - reason
      - reopened_by
      title: MatchAnswer
      type: object
    MatchFinding:
      additionalProperties: false
      examples:
      - reason: Compared with the photograph on the regulator's notice.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - reason
      title: MatchFinding
      type: object
    MemberAnswer:
      properties:
        username:
          title: Username
          type: string
        name:
          title: Name
          type: string
        role:
          type: string
          enum:
          - dealer
          - pit_boss
          - cashier
          - runner
          - counter
          - auditor
          - regulator
          - manager
          - surveillance
        active:
          title: Active
          type: boolean
        rights:
          items:
            type: string
            enum:
            - own_session
            - view_table
            - view_floor
            - deal
            - seat_players
            - co_sign_at_table
            - supervise
            - amend
            - view_receivables
            - settle_receivables
            - view_markers
            - handle_markers
            - grant_credit
            - view_hand_pays
            - pay_by_hand
            - manage_jackpots
            - view_slips
            - sign_slips
            - view_drop_boxes
            - count_drop
            - view_reports
            - reconcile
            - audit
            - view_audit
            - view_rule_sets
            - manage_rule_sets
            - view_players
            - enrol_players
            - view_exclusions
            - lift_exclusions
            - view_cash_log
            - view_identities
            - withhold
            - record_cash_out
            - view_staff
            - manage_staff
            - manage_house
            - view_cases
            - work_cases
            - view_card_numbers
          title: Rights
          type: array
        must_change_password:
          title: Must Change Password
          type: boolean
      required:
      - username
      - name
      - role
      - active
      - rights
      - must_change_password
      title: MemberAnswer
      type: object
    MeterWin:
      description: 'Of the progressive bets. An award from a meter is in none of these:
        it was already owed.'
      properties:
        before_meter:
          description: Stakes less fixed awards and envy. Part of `win`.
          title: Before Meter
          type: integer
          x-total: sum
          x-unit: cents
        contributions:
          description: To the meters and their reserves.
          title: Contributions
          type: integer
          x-total: sum
          x-unit: cents
        seeded:
          description: What the house put in at resets. Not for one table or pit.
          title: Seeded
          type: integer
          x-total: sum
          x-unit: cents
        after_meter:
          title: After Meter
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - before_meter
      - contributions
      - seeded
      - after_meter
      title: MeterWin
      type: object
    MispayLine:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        hands:
          title: Hands
          type: integer
          x-total: sum
        bets:
          title: Bets
          type: integer
        mispays:
          title: Mispays
          type: integer
          x-total: sum
        rate:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: mispays / bets
          title: Rate
        overpaid:
          title: Overpaid
          type: integer
          x-total: sum
          x-unit: cents
        underpaid:
          title: Underpaid
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - hands
      - bets
      - mispays
      - rate
      - overpaid
      - underpaid
      title: MispayLine
      type: object
    MissingAnswer:
      properties:
        code:
          title: Code
          type: string
        detail:
          title: Detail
          type: string
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        player:
          anyOf:
          - type: integer
          - type: 'null'
          title: Player
      required:
      - code
      - detail
      - table
      - player
      title: MissingAnswer
      type: object
    MistakeLine:
      properties:
        table:
          title: Table
          type: string
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        dealer:
          title: Dealer
          type: string
        cards:
          items:
            type: string
          title: Cards
          type: array
        ante:
          title: Ante
          type: integer
          x-unit: cents
        queens_up:
          title: Queens Up
          type: integer
          x-unit: cents
        game:
          title: Game
          type: string
        stakes:
          additionalProperties:
            type: integer
            x-unit: cents
          description: Every bet, in any game.
          title: Stakes
          type: object
        play:
          description: 0 is a fold.
          title: Play
          type: integer
          x-unit: cents
        best_play:
          title: Best Play
          type: integer
          x-unit: cents
        by_timer:
          title: By Timer
          type: boolean
        cost:
          description: What the player could expect to lose by it.
          title: Cost
          type: number
          x-unit: cents
      required:
      - table
      - round_number
      - seat
      - gaming_day
      - dealer
      - cards
      - ante
      - queens_up
      - game
      - stakes
      - play
      - best_play
      - by_timer
      - cost
      title: MistakeLine
      type: object
    Move:
      properties:
        kind:
          title: Kind
          type: string
        source:
          title: Source
          type: string
        destination:
          title: Destination
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        bet_type:
          anyOf:
          - $ref: '#/components/schemas/BetType'
          - type: 'null'
      required:
      - kind
      - source
      - destination
      - amount
      - bet_type
      title: Move
      type: object
    MovedAnswer:
      properties:
        seat:
          title: Seat
          type: integer
        stack:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Chips not at stake. Null for an empty seat, and 0 where no
            stacks are kept.
          title: Stack
        player:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Player
        sat_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: Sat At
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: The name or description. Short for a dealer, and null for an
            auditor.
          title: Display Name
        ante_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Below the table's if this player was spared a raise.
          title: Ante Min
        queens_up_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Of any game's first side bet.
          title: Queens Up Min
        minimums:
          anyOf:
          - additionalProperties:
              type: integer
              x-unit: cents
            type: object
          - type: 'null'
          default: null
          description: The same, by bet.
          title: Minimums
        second_hand_of:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: The seat whose stack this is.
          title: Second Hand Of
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: As last noted. Not for a dealer.
          title: Average Bet
        paused:
          default: false
          title: Paused
          type: boolean
        table:
          title: Table
          type: string
      required:
      - seat
      - stack
      - player
      - sat_at
      - display_name
      - ante_min
      - queens_up_min
      - minimums
      - second_hand_of
      - average_bet
      - paused
      - table
      title: MovedAnswer
      type: object
    NamedShift:
      properties:
        table:
          title: Table
          type: string
        shift:
          title: Shift
          type: integer
        shift_name:
          title: Shift Name
          type: string
      required:
      - table
      - shift
      - shift_name
      title: NamedShift
      type: object
    NamesakeFinding:
      additionalProperties: false
      examples:
      - player: 17
        reason: The passport photograph is of someone else.
      properties:
        player:
          maximum: 999999999
          minimum: 1
          title: Player
          type: integer
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - player
      - reason
      title: NamesakeFinding
      type: object
    NewCreditLine:
      additionalProperties: false
      examples:
      - limit: 1000000
      properties:
        limit:
          description: 0 withdraws it.
          maximum: 10000000000
          minimum: 0
          title: Limit
          type: integer
          x-unit: cents
      required:
      - limit
      title: NewCreditLine
      type: object
    NewExclusion:
      additionalProperties: false
      examples:
      - ends_on: '2031-06-30'
        kind: self_excluded
        player: 17
      properties:
        player:
          maximum: 999999999
          minimum: 1
          title: Player
          type: integer
        kind:
          type: string
          enum:
          - self_excluded
          - barred
        starts_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: 'Default: at once.'
          title: Starts On
        ends_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: 'The last day. Default: until lifted.'
          title: Ends On
        note:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Note
      required:
      - player
      - kind
      title: NewExclusion
      type: object
    NewJackpot:
      additionalProperties: false
      examples:
      - contribution_basis_points: 2000
        name: main
        reset: 500000
      properties:
        name:
          pattern: ^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$
          title: Name
          type: string
        reset:
          maximum: 10000000000
          minimum: 0
          title: Reset
          type: integer
          x-unit: cents
        contribution_basis_points:
          description: Of each stake. 100 is 1%.
          maximum: 10000
          minimum: 0
          title: Contribution Basis Points
          type: integer
        reserve_basis_points:
          default: 0
          description: Of each stake. 100 is 1%.
          maximum: 10000
          minimum: 0
          title: Reserve Basis Points
          type: integer
        limit:
          anyOf:
          - maximum: 10000000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: What passes it goes to the next meter.
          title: Limit
      required:
      - name
      - reset
      - contribution_basis_points
      title: NewJackpot
      type: object
    NewMarker:
      additionalProperties: false
      examples:
      - amount: 500000
        cosigner:
          password: their own password
          username: dana
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
        over_line_reason:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: With a manager as one of the two.
          title: Over Line Reason
      required:
      - cosigner
      - amount
      title: NewMarker
      type: object
    NewMember:
      additionalProperties: false
      examples:
      - name: Dana Reyes
        password: chosen by Dana
        role: dealer
        username: dana
      properties:
        username:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Username
          type: string
        name:
          maxLength: 120
          minLength: 1
          title: Name
          type: string
        role:
          type: string
          enum:
          - dealer
          - pit_boss
          - cashier
          - runner
          - counter
          - auditor
          - regulator
          - manager
          - surveillance
        password:
          maxLength: 200
          minLength: 1
          title: Password
          type: string
        must_change_password:
          default: false
          description: The password can then do nothing but be replaced, at their
            next sign-in.
          title: Must Change Password
          type: boolean
      required:
      - username
      - name
      - role
      - password
      title: NewMember
      type: object
    NewRatedGame:
      additionalProperties: false
      examples:
      - decisions_per_hour: 40
        edge_basis_points: 800
        game: sic_bo
        label: Sic Bo
        seats: 10
      properties:
        game:
          description: Its name in requests and reports.
          pattern: ^[a-z][a-z0-9_]{0,29}$
          title: Game
          type: string
        label:
          maxLength: 40
          minLength: 1
          title: Label
          type: string
        edge_basis_points:
          description: Of the average bet. 100 is 1%.
          maximum: 5000
          minimum: 0
          title: Edge Basis Points
          type: integer
        decisions_per_hour:
          maximum: 600
          minimum: 1
          title: Decisions Per Hour
          type: integer
        seats:
          maximum: 20
          minimum: 1
          title: Seats
          type: integer
      required:
      - game
      - label
      - edge_basis_points
      - decisions_per_hour
      - seats
      title: NewRatedGame
      type: object
    NewServiceKey:
      additionalProperties: false
      examples:
      - name: crm
        rights:
        - view_reports
        - view_card_numbers
      properties:
        name:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Name
          type: string
        rights:
          items:
            type: string
            enum:
            - view_table
            - view_floor
            - view_reports
            - view_rule_sets
            - view_slips
            - view_drop_boxes
            - view_markers
            - view_receivables
            - view_hand_pays
            - view_cash_log
            - view_exclusions
            - view_card_numbers
            - view_players
            - view_staff
            - view_audit
          maxItems: 100
          minItems: 1
          title: Rights
          type: array
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          description: 'Default: never.'
          title: Expires At
      required:
      - name
      - rights
      title: NewServiceKey
      type: object
    NewSession:
      properties:
        username:
          title: Username
          type: string
        name:
          title: Name
          type: string
        role:
          type: string
          enum:
          - dealer
          - pit_boss
          - cashier
          - runner
          - counter
          - auditor
          - regulator
          - manager
          - surveillance
        rights:
          items:
            type: string
            enum:
            - own_session
            - view_table
            - view_floor
            - deal
            - seat_players
            - co_sign_at_table
            - supervise
            - amend
            - view_receivables
            - settle_receivables
            - view_markers
            - handle_markers
            - grant_credit
            - view_hand_pays
            - pay_by_hand
            - manage_jackpots
            - view_slips
            - sign_slips
            - view_drop_boxes
            - count_drop
            - view_reports
            - reconcile
            - audit
            - view_audit
            - view_rule_sets
            - manage_rule_sets
            - view_players
            - enrol_players
            - view_exclusions
            - lift_exclusions
            - view_cash_log
            - view_identities
            - withhold
            - record_cash_out
            - view_staff
            - manage_staff
            - manage_house
            - view_cases
            - work_cases
            - view_card_numbers
          title: Rights
          type: array
        table:
          anyOf:
          - type: string
          - type: 'null'
          description: Where a dealer is assigned.
          title: Table
        terminal:
          anyOf:
          - type: string
          - type: 'null'
          title: Terminal
        expires_at:
          format: date-time
          title: Expires At
          type: string
        house:
          $ref: '#/components/schemas/House'
        token:
          description: Shown only now.
          title: Token
          type: string
      required:
      - username
      - name
      - role
      - rights
      - table
      - terminal
      - expires_at
      - house
      - token
      title: NewSession
      type: object
    NewTable:
      additionalProperties: false
      examples:
      - code: C4-07
        kind: rng
        limits:
          ante_max: 10000
          ante_min: 500
          queens_up_max: 10000
          queens_up_min: 500
          smallest_chip: 50
        seats: 6
      properties:
        decision_seconds:
          anyOf:
          - maximum: 3600
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Hold Awards Above
        low_tray:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Low Tray
        pocket_chips:
          default: false
          description: 'At a live table: bets need no declared stack.'
          title: Pocket Chips
          type: boolean
        pit:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: A name that is new makes a pit.
          title: Pit
        game:
          anyOf:
          - pattern: ^[a-z][a-z0-9_]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: 'For a rated table: one of `/rated-games`.'
          title: Game
        jackpot:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: The one that its progressive feeds.
          title: Jackpot
        override_reason:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: A manager's, for a refused rule set.
          title: Override Reason
        code:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          title: Code
          type: string
        kind:
          type: string
          enum:
          - rng
          - live
          - rated
          default: rng
        seats:
          default: 6
          description: Above 7 only if rated, where the game's is default.
          maximum: 20
          minimum: 1
          title: Seats
          type: integer
        limits:
          anyOf:
          - $ref: '#/components/schemas/LimitsRequest'
          - type: 'null'
          default: null
          description: Needed unless the table is rated.
        rule_set:
          default: standard@1
          description: 'Default: `standard` as shipped.'
          maxLength: 120
          minLength: 1
          title: Rule Set
          type: string
      required:
      - code
      title: NewTable
      type: object
    NewTerminal:
      additionalProperties: false
      examples:
      - name: c4-01-screen
        table: C4-01
      properties:
        name:
          pattern: ^[A-Za-z0-9][A-Za-z0-9._-]{0,39}$
          title: Name
          type: string
        table:
          pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
          title: Table
          type: string
      required:
      - name
      - table
      title: NewTerminal
      type: object
    NewWebhook:
      additionalProperties: false
      examples:
      - kinds:
        - player_seated
        url: https://crm.example.com/hooks
      properties:
        url:
          description: Its host and port must be in the operator's `CASINO_WEBHOOK_HOSTS`.
          maxLength: 2000
          minLength: 1
          title: Url
          type: string
        kinds:
          description: Of events.
          items:
            maxLength: 60
            minLength: 1
            type: string
          maxItems: 300
          minItems: 1
          title: Kinds
          type: array
        rights:
          anyOf:
          - items:
              maxLength: 60
              minLength: 1
              type: string
            maxItems: 50
            minItems: 1
            type: array
          - type: 'null'
          default: null
          description: 'Default: those that show its kinds whole. `view_table` is
            a dealer''s view.'
          title: Rights
      required:
      - url
      - kinds
      title: NewWebhook
      type: object
    NewWithholding:
      additionalProperties: false
      description: The player is given by number or card.
      examples:
      - amount: 125000
        card_number: '4417002931'
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Player
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Of a new anonymous player.
          title: Description
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
        note:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Note
      required:
      - amount
      title: NewWithholding
      type: object
    NoticeLine:
      properties:
        id:
          title: Id
          type: integer
        channel:
          title: Channel
          type: string
        kind:
          type: string
          enum:
          - alerts
          - report
          - test
        subject:
          title: Subject
          type: string
        body:
          title: Body
          type: string
        file_name:
          anyOf:
          - type: string
          - type: 'null'
          title: File Name
        written_at:
          format: date-time
          title: Written At
          type: string
        sent_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Sent At
        due_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Of the next try. Null if there will be none.
          title: Due At
        failures:
          title: Failures
          type: integer
        error:
          anyOf:
          - type: string
          - type: 'null'
          description: Of the last try.
          title: Error
      required:
      - id
      - channel
      - kind
      - subject
      - body
      - file_name
      - written_at
      - sent_at
      - due_at
      - failures
      - error
      title: NoticeLine
      type: object
    NoticeTest:
      additionalProperties: false
      properties:
        with_report:
          default: false
          description: Send yesterday's report as the test.
          title: With Report
          type: boolean
      title: NoticeTest
      type: object
    NumberTotalAnswer:
      description: A day's net for one number, or for one account that has none. Each
        day balances.
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        gl_number:
          anyOf:
          - type: string
          - type: 'null'
          description: In the house's chart of accounts. Null if the account is not
            mapped.
          title: Gl Number
        gl_name:
          anyOf:
          - type: string
          - type: 'null'
          title: Gl Name
        accounts:
          items:
            type: string
          title: Accounts
          type: array
        debit:
          title: Debit
          type: integer
          x-total: sum
          x-unit: cents
        credit:
          title: Credit
          type: integer
          x-total: sum
          x-unit: cents
        provisional:
          title: Provisional
          type: boolean
      required:
      - gaming_day
      - gl_number
      - gl_name
      - accounts
      - debit
      - credit
      - provisional
      title: NumberTotalAnswer
      type: object
    OfferedKind:
      properties:
        kind:
          title: Kind
          type: string
        right:
          type: string
          enum:
          - own_session
          - view_table
          - view_floor
          - deal
          - seat_players
          - co_sign_at_table
          - supervise
          - amend
          - view_receivables
          - settle_receivables
          - view_markers
          - handle_markers
          - grant_credit
          - view_hand_pays
          - pay_by_hand
          - manage_jackpots
          - view_slips
          - sign_slips
          - view_drop_boxes
          - count_drop
          - view_reports
          - reconcile
          - audit
          - view_audit
          - view_rule_sets
          - manage_rule_sets
          - view_players
          - enrol_players
          - view_exclusions
          - lift_exclusions
          - view_cash_log
          - view_identities
          - withhold
          - record_cash_out
          - view_staff
          - manage_staff
          - manage_house
          - view_cases
          - work_cases
          - view_card_numbers
          description: The one that shows it whole.
      required:
      - kind
      - right
      title: OfferedKind
      type: object
    OpenShift:
      properties:
        number:
          title: Number
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        opened_at:
          format: date-time
          title: Opened At
          type: string
      required:
      - number
      - gaming_day
      - opened_at
      title: OpenShift
      type: object
    Opening:
      additionalProperties: false
      description: With first bets, the round opens only if they are accepted.
      properties:
        wagers:
          anyOf:
          - items:
              $ref: '#/components/schemas/SeatBets'
            maxItems: 7
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Wagers
        repeat:
          anyOf:
          - $ref: '#/components/schemas/Repeat'
          - type: 'null'
          default: null
      title: Opening
      type: object
    OutstandingMarkers:
      properties:
        results:
          items:
            $ref: '#/components/schemas/OwedMarker'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        by_age:
          items:
            $ref: '#/components/schemas/AgeLine'
          title: By Age
          type: array
        owed:
          title: Owed
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - results
      - next
      - by_age
      - owed
      title: OutstandingMarkers
      type: object
    OwedMarker:
      properties:
        number:
          title: Number
          type: integer
        player:
          description: The record that it was lent to.
          title: Player
          type: integer
        table:
          title: Table
          type: string
        lent_on:
          format: date
          title: Lent On
          type: string
        days:
          description: Since the chips were lent, whatever has been repaid since.
          title: Days
          type: integer
        age:
          title: Age
          type: string
        held_by:
          enum:
          - pit
          - cage
          title: Held By
          type: string
        amount:
          title: Amount
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - number
      - player
      - table
      - lent_on
      - days
      - age
      - held_by
      - amount
      title: OwedMarker
      type: object
    PaceLine:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        hours:
          description: Open, summed over tables.
          title: Hours
          type: number
        rounds:
          title: Rounds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        rounds_per_hour:
          anyOf:
          - type: number
          - type: 'null'
          title: Rounds Per Hour
        hands_per_hour:
          anyOf:
          - type: number
          - type: 'null'
          title: Hands Per Hour
        seconds_per_round:
          anyOf:
          - type: number
          - type: 'null'
          description: From opening it to settling it.
          title: Seconds Per Round
        occupancy:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: The share of seats that bet, over those rounds.
          title: Occupancy
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - hours
      - rounds
      - hands
      - rounds_per_hour
      - hands_per_hour
      - seconds_per_round
      - occupancy
      title: PaceLine
      type: object
    PageOfAdjustmentAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/AdjustmentAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[AdjustmentAnswer]
      type: object
    PageOfAlertAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/AlertAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[AlertAnswer]
      type: object
    PageOfAmendmentAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/AmendmentAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[AmendmentAnswer]
      type: object
    PageOfBelievabilityLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/BelievabilityLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[BelievabilityLine]
      type: object
    PageOfCaseLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/CaseLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[CaseLine]
      type: object
    PageOfCashEntryAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/CashEntryAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[CashEntryAnswer]
      type: object
    PageOfCashLogLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/CashLogLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[CashLogLine]
      type: object
    PageOfChartLineAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ChartLineAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ChartLineAnswer]
      type: object
    PageOfCheckAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/CheckAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[CheckAnswer]
      type: object
    PageOfCheckpointAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/CheckpointAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[CheckpointAnswer]
      type: object
    PageOfDeliveryLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/DeliveryLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[DeliveryLine]
      type: object
    PageOfDropBox:
      properties:
        results:
          items:
            $ref: '#/components/schemas/DropBox'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[DropBox]
      type: object
    PageOfEntryAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/EntryAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[EntryAnswer]
      type: object
    PageOfEventAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/EventAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[EventAnswer]
      type: object
    PageOfExclusionAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ExclusionAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ExclusionAnswer]
      type: object
    PageOfExportAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ExportAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ExportAnswer]
      type: object
    PageOfFindingAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/FindingAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[FindingAnswer]
      type: object
    PageOfHandPayAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/HandPayAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[HandPayAnswer]
      type: object
    PageOfImportAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ImportAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ImportAnswer]
      type: object
    PageOfJackpotAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/JackpotAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[JackpotAnswer]
      type: object
    PageOfLateChangeLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/LateChangeLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[LateChangeLine]
      type: object
    PageOfListedDay:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ListedDay'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ListedDay]
      type: object
    PageOfListedTerminal:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ListedTerminal'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ListedTerminal]
      type: object
    PageOfLockOutAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/LockOutAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[LockOutAnswer]
      type: object
    PageOfLookalike:
      properties:
        results:
          items:
            $ref: '#/components/schemas/Lookalike'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[Lookalike]
      type: object
    PageOfMarkerAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/MarkerAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[MarkerAnswer]
      type: object
    PageOfMatchAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/MatchAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[MatchAnswer]
      type: object
    PageOfMemberAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/MemberAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[MemberAnswer]
      type: object
    PageOfMispayLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/MispayLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[MispayLine]
      type: object
    PageOfMistakeLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/MistakeLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[MistakeLine]
      type: object
    PageOfNoticeLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/NoticeLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[NoticeLine]
      type: object
    PageOfPaceLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PaceLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PaceLine]
      type: object
    PageOfPitAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PitAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PitAnswer]
      type: object
    PageOfPlayedHand:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PlayedHand'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PlayedHand]
      type: object
    PageOfPlayerAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PlayerAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PlayerAnswer]
      type: object
    PageOfPlayerResultLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PlayerResultLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PlayerResultLine]
      type: object
    PageOfPublicKey:
      properties:
        results:
          items:
            $ref: '#/components/schemas/PublicKey'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[PublicKey]
      type: object
    PageOfRatedGameAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RatedGameAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[RatedGameAnswer]
      type: object
    PageOfRatedSeat:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RatedSeat'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[RatedSeat]
      type: object
    PageOfReceivableAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ReceivableAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ReceivableAnswer]
      type: object
    PageOfReconciliationAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ReconciliationAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ReconciliationAnswer]
      type: object
    PageOfResultLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ResultLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ResultLine]
      type: object
    PageOfRoundAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RoundAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[RoundAnswer]
      type: object
    PageOfRuleSetAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RuleSetAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[RuleSetAnswer]
      type: object
    PageOfServiceKeyAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ServiceKeyAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ServiceKeyAnswer]
      type: object
    PageOfShiftLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ShiftLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ShiftLine]
      type: object
    PageOfSlipAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/SlipAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[SlipAnswer]
      type: object
    PageOfTableSummary:
      properties:
        results:
          items:
            $ref: '#/components/schemas/TableSummary'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[TableSummary]
      type: object
    PageOfToDateLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/ToDateLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[ToDateLine]
      type: object
    PageOfTransferAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/TransferAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[TransferAnswer]
      type: object
    PageOfVoidLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/VoidLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[VoidLine]
      type: object
    PageOfWebhookAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/WebhookAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[WebhookAnswer]
      type: object
    PageOfWithholdingAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/WithholdingAnswer'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[WithholdingAnswer]
      type: object
    PageOfWorksheetLine:
      properties:
        results:
          items:
            $ref: '#/components/schemas/WorksheetLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
      required:
      - results
      - next
      title: Page[WorksheetLine]
      type: object
    PaidMarker:
      properties:
        number:
          title: Number
          type: integer
        status:
          anyOf:
          - const: open
            type: string
          - type: string
            enum:
            - repaid
            - part_paid
            - amended
            - void
          title: Status
        amount:
          description: What it was written for.
          title: Amount
          type: integer
          x-unit: cents
        player:
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name. Needs `view_players`.
          title: Display Name
        table:
          description: Where the chips were lent.
          title: Table
          type: string
        seat:
          title: Seat
          type: integer
        lent_on:
          description: A gaming day.
          format: date
          title: Lent On
          type: string
        lent_at:
          format: date-time
          title: Lent At
          type: string
        held_by:
          enum:
          - pit
          - cage
          title: Held By
          type: string
        replaces:
          anyOf:
          - type: integer
          - type: 'null'
          description: The marker of which this is the rest.
          title: Replaces
        replaced_by:
          anyOf:
          - type: integer
          - type: 'null'
          title: Replaced By
        written_at:
          format: date-time
          title: Written At
          type: string
        written_by:
          title: Written By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Ended At
        ended_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Ended By
        identification_needed:
          description: As after a buy-in.
          title: Identification Needed
          type: boolean
      required:
      - number
      - status
      - amount
      - player
      - display_name
      - table
      - seat
      - lent_on
      - lent_at
      - held_by
      - replaces
      - replaced_by
      - written_at
      - written_by
      - approved_by
      - ended_at
      - ended_by
      - identification_needed
      title: PaidMarker
      type: object
    PaperRecordAnswer:
      properties:
        table:
          title: Table
          type: string
        number:
          description: Of its own event.
          title: Number
          type: integer
        kind:
          title: Kind
          type: string
        gaming_day:
          description: The day that it is posted to.
          format: date
          title: Gaming Day
          type: string
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          description: The one that it concerns.
          title: Shift
        made_by:
          title: Made By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          description: Null in a preview.
          title: Approved By
        at:
          description: When it was entered.
          format: date-time
          title: At
          type: string
        moves:
          description: A meter's are included only in a preview and on making it.
          items:
            $ref: '#/components/schemas/Move'
          title: Moves
          type: array
        reference:
          title: Reference
          type: string
        unrecorded_win:
          description: The count, less what the tray should have held.
          title: Unrecorded Win
          type: integer
          x-unit: cents
      required:
      - table
      - number
      - kind
      - gaming_day
      - shift
      - made_by
      - approved_by
      - at
      - moves
      - reference
      - unrecorded_win
      title: PaperRecordAnswer
      type: object
    PaperSigners:
      additionalProperties: false
      properties:
        cashier:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Cashier
          type: string
        runner:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Runner
          type: string
        dealer:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Dealer
          type: string
        supervisor:
          pattern: ^[a-z0-9][a-z0-9._-]{0,39}$
          title: Supervisor
          type: string
      required:
      - cashier
      - runner
      - dealer
      - supervisor
      title: PaperSigners
      type: object
    PaperSlip:
      additionalProperties: false
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        chips:
          items:
            $ref: '#/components/schemas/ChipLine'
          maxItems: 20
          title: Chips
          type: array
        kind:
          type: string
          enum:
          - fill
          - credit
        reference:
          description: The number printed on the paper.
          maxLength: 120
          minLength: 1
          title: Reference
          type: string
        signed_at:
          description: When the chips moved.
          format: date-time
          title: Signed At
          type: string
        signers:
          $ref: '#/components/schemas/PaperSigners'
      required:
      - cosigner
      - chips
      - kind
      - reference
      - signed_at
      - signers
      title: PaperSlip
      type: object
    PapersSeen:
      additionalProperties: false
      examples:
      - address: 12 Alder Way, Reno, NV 89501
        document: Driving licence
        document_issuer: Nevada
        document_number: '1400123456'
        tax_number: 900-70-4312
      properties:
        document:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Its kind. Needed unless refused or on file.
          title: Document
        document_issuer:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Document Issuer
        document_number:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Document Number
        document_expires_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Document Expires On
        address:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Address
        tax_number:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Tax Number
        has_no_tax_number:
          default: false
          description: Counts for a visitor with a passport.
          title: Has No Tax Number
          type: boolean
        occupation:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Occupation
        name:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Corrects the player's record.
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: Likewise.
          title: Date Of Birth
        refused:
          default: false
          description: The player would not give it all.
          title: Refused
          type: boolean
        on_file:
          default: false
          description: What is left out is as in the last check.
          title: On File
          type: boolean
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: 'The day it is for. Default: today.'
          title: Gaming Day
      title: PapersSeen
      type: object
    ParSheetAnswer:
      description: Edges are plain fractions of 1, per Ante. A side bet goes by its
        own stake.
      properties:
        name:
          title: Name
          type: string
        content_hash:
          title: Content Hash
          type: string
        deals:
          title: Deals
          type: integer
        house_edge:
          title: House Edge
          type: number
          x-unit: ratio
        element_of_risk:
          title: Element Of Risk
          type: number
          x-unit: ratio
        standard_deviation:
          title: Standard Deviation
          type: number
        queens_up_edge:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: Null in a game without that bet.
          title: Queens Up Edge
        game:
          title: Game
          type: string
        side_bets:
          additionalProperties:
            $ref: '#/components/schemas/SideBetFigures'
          title: Side Bets
          type: object
        bonus_cap:
          anyOf:
          - $ref: '#/components/schemas/CapAnswer'
          - type: 'null'
          default: null
          description: Every other figure is for stakes at which it does not bite.
        exact:
          additionalProperties:
            type: string
          title: Exact
          type: object
        expected_win:
          additionalProperties:
            type: number
          title: Expected Win
          type: object
        hit_rates:
          additionalProperties:
            type: number
          title: Hit Rates
          type: object
        decisions:
          additionalProperties:
            type: integer
          title: Decisions
          type: object
        categories:
          additionalProperties:
            type: integer
          title: Categories
          type: object
        returns:
          items:
            $ref: '#/components/schemas/ReturnLine'
          title: Returns
          type: array
        strategy:
          items:
            type: string
          title: Strategy
          type: array
        warnings:
          items:
            type: string
          title: Warnings
          type: array
      required:
      - name
      - content_hash
      - deals
      - house_edge
      - element_of_risk
      - standard_deviation
      - queens_up_edge
      - game
      - side_bets
      - bonus_cap
      - exact
      - expected_win
      - hit_rates
      - decisions
      - categories
      - returns
      - strategy
      - warnings
      title: ParSheetAnswer
      type: object
    Particulars:
      description: Of an enrolled player.
      properties:
        id:
          title: Id
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
      required:
      - id
      - name
      - date_of_birth
      - card_number
      title: Particulars
      type: object
    PasswordChange:
      additionalProperties: false
      examples:
      - new_password: known only to Dana
        password: the present one
        username: dana
      properties:
        username:
          maxLength: 40
          title: Username
          type: string
        password:
          maxLength: 200
          minLength: 1
          title: Password
          type: string
        new_password:
          maxLength: 200
          minLength: 1
          title: New Password
          type: string
      required:
      - username
      - password
      - new_password
      title: PasswordChange
      type: object
    PatchedJackpotChange:
      additionalProperties: false
      examples:
      - contribution_basis_points: 2500
        cosigner:
          password: their own password
          username: ada
        reason: Approved
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
        reset:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Reset
        contribution_basis_points:
          anyOf:
          - description: Of each stake. 100 is 1%.
            maximum: 10000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Contribution Basis Points
        reserve_basis_points:
          anyOf:
          - description: Of each stake. 100 is 1%.
            maximum: 10000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Reserve Basis Points
        limit:
          anyOf:
          - maximum: 10000000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Null removes it.
          title: Limit
        override:
          default: false
          description: Take terms that the guard objects to.
          title: Override
          type: boolean
      required:
      - cosigner
      - reason
      title: JackpotChange
      type: object
    PatchedMemberChange:
      additionalProperties: false
      examples:
      - active: false
      properties:
        name:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Name
        role:
          anyOf:
          - type: string
            enum:
            - dealer
            - pit_boss
            - cashier
            - runner
            - counter
            - auditor
            - regulator
            - manager
            - surveillance
          - type: 'null'
          default: null
        active:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          title: Active
        password:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Password
        must_change_password:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: The password can then do nothing but be replaced, at their
            next sign-in. Only a new password undoes it.
          title: Must Change Password
      title: MemberChange
      type: object
    PatchedNoticeChoice:
      additionalProperties: false
      description: What is null or left out stays as it is.
      examples:
      - alert_kinds:
        - large_award
        - round_stuck
        report_at: 08:00
      properties:
        alert_kinds:
          anyOf:
          - items:
              type: string
              enum:
              - floor_called
              - low_tray
              - opener_differs
              - closer_differs
              - large_award
              - round_stuck
              - round_voided
              - round_corrected
              - buy_in_corrected
              - play_cut
              - mispay
              - slip_voided
              - paper_slip
              - drop_recounted
              - rule_set_override
              - excluded_player
              - cash_threshold
              - cash_out_voided
              - secret_lost
              - clock_jumped
              - entry_amended
              - play_changed
              - paper_record
              - slip_disputed
              - receivable_written_off
              - players_parted
              - possible_match
              - under_age
              - list_changed
              - withholding
              - identity_lacking
              - seated_twice
              - over_credit_line
              - hand_pay_undone
              - jackpot_changed
              - meter_above_break_even
              - webhook_failing
              - webhook_stopped
              - notice_failing
            maxItems: 100
            type: array
          - type: 'null'
          default: null
          title: Alert Kinds
        report_at:
          anyOf:
          - pattern: ^(([01][0-9]|2[0-3]):[0-5][0-9]|off)$
            type: string
          - type: 'null'
          default: null
          description: By the casino's clocks, or `off`.
          title: Report At
      title: NoticeChoice
      type: object
    PatchedPlayerDetails:
      additionalProperties: false
      examples:
      - date_of_birth: '1984-07-19'
        name: Zoë Marchetti
      properties:
        name:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Date Of Birth
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          description: 'Default: a new ten-digit number.'
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Description
        namesake:
          default: false
          description: This is not the player who has the same name and date of birth.
          title: Namesake
          type: boolean
      title: PlayerDetails
      type: object
    PatchedRatedGameChange:
      additionalProperties: false
      examples:
      - edge_basis_points: 100
      properties:
        label:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Label
        edge_basis_points:
          anyOf:
          - description: Of the average bet. 100 is 1%.
            maximum: 5000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Edge Basis Points
        decisions_per_hour:
          anyOf:
          - maximum: 600
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Decisions Per Hour
        seats:
          anyOf:
          - maximum: 20
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Seats
        offered:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: False keeps new tables from choosing it.
          title: Offered
      title: RatedGameChange
      type: object
    PatchedTableChange:
      additionalProperties: false
      examples:
      - limits:
          ante_min: 1500
        spare_seated: true
      properties:
        decision_seconds:
          anyOf:
          - maximum: 3600
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Hold Awards Above
        low_tray:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Low Tray
        pocket_chips:
          default: false
          description: 'At a live table: bets need no declared stack.'
          title: Pocket Chips
          type: boolean
        pit:
          anyOf:
          - maxLength: 40
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: A name that is new makes a pit.
          title: Pit
        game:
          anyOf:
          - pattern: ^[a-z][a-z0-9_]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: 'For a rated table: one of `/rated-games`.'
          title: Game
        jackpot:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_-]{0,29}$
            type: string
          - type: 'null'
          default: null
          description: The one that its progressive feeds.
          title: Jackpot
        override_reason:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: A manager's, for a refused rule set.
          title: Override Reason
        limits:
          anyOf:
          - $ref: '#/components/schemas/LimitsChange'
          - type: 'null'
          default: null
        spare_seated:
          default: false
          description: Seated players keep their minimums.
          title: Spare Seated
          type: boolean
        rule_set:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: A name, `name@version` or a content hash.
          title: Rule Set
        retired:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: It must be closed, with an empty tray.
          title: Retired
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: To unlink a jackpot's last table.
        seen_event:
          anyOf:
          - exclusiveMaximum: 1000000000000000000
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          description: The table's `last_event` when you read its terms. If they have
            changed since, the answer is 409 `terms_changed`.
          title: Seen Event
      title: TableChange
      type: object
    PatchedTerminalChange:
      additionalProperties: false
      properties:
        active:
          title: Active
          type: boolean
      required:
      - active
      title: TerminalChange
      type: object
    PatchedWebhookChange:
      additionalProperties: false
      description: What is null or left out stays as it is.
      examples:
      - active: true
      properties:
        url:
          anyOf:
          - description: Its host and port must be in the operator's `CASINO_WEBHOOK_HOSTS`.
            maxLength: 2000
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Url
        kinds:
          anyOf:
          - description: Of events.
            items:
              maxLength: 60
              minLength: 1
              type: string
            maxItems: 300
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Kinds
        rights:
          anyOf:
          - items:
              maxLength: 60
              minLength: 1
              type: string
            maxItems: 50
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Rights
        active:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: False pauses it. True resumes, or retries now.
          title: Active
      title: WebhookChange
      type: object
    PayLineAnswer:
      properties:
        key:
          title: Key
          type: string
        hand:
          title: Hand
          type: string
        odds:
          description: For a progressive, an amount or a share of the meter.
          title: Odds
          type: string
      required:
      - key
      - hand
      - odds
      title: PayLineAnswer
      type: object
    Payments:
      additionalProperties: false
      examples:
      - payments:
        - bet_type: play
          net: 2000
          seat: 1
      properties:
        payments:
          items:
            $ref: '#/components/schemas/BetNet'
          maxItems: 63
          minItems: 1
          title: Payments
          type: array
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: A supervisor, once the round's overpayments pass the maximum
            Ante.
      required:
      - payments
      title: Payments
      type: object
    PitAnswer:
      properties:
        name:
          title: Name
          type: string
        tables:
          items:
            type: string
          title: Tables
          type: array
      required:
      - name
      - tables
      title: PitAnswer
      type: object
    PlayChoice:
      description: 'The Play bets open to an undecided seat: from `least` to `most`,
        by `step`.'
      properties:
        seat:
          title: Seat
          type: integer
        least:
          title: Least
          type: integer
          x-unit: cents
        most:
          title: Most
          type: integer
          x-unit: cents
        step:
          title: Step
          type: integer
          x-unit: cents
      required:
      - seat
      - least
      - most
      - step
      title: PlayChoice
      type: object
    PlayedHand:
      description: As it stands after any amendments. Money is the player's gain.
      properties:
        table:
          title: Table
          type: string
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        dealt_at:
          format: date-time
          title: Dealt At
          type: string
        ended_at:
          format: date-time
          title: Ended At
          type: string
        dealer:
          title: Dealer
          type: string
        game:
          title: Game
          type: string
        settled:
          description: Not void, and not struck out by an amendment.
          title: Settled
          type: boolean
        cards:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          description: Null if they were never entered.
          title: Cards
        category:
          anyOf:
          - type: string
          - type: 'null'
          title: Category
        dealer_cards:
          anyOf:
          - items:
              type: string
            type: array
          - type: 'null'
          title: Dealer Cards
        dealer_category:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer Category
        dealer_qualifies:
          anyOf:
          - type: boolean
          - type: 'null'
          title: Dealer Qualifies
        stakes:
          additionalProperties:
            type: integer
            x-unit: cents
          title: Stakes
          type: object
        play:
          description: 0 is a fold.
          title: Play
          type: integer
          x-unit: cents
        simple_play:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: By the strategy that fits on a card.
          title: Simple Play
        net:
          description: With `adjusted`.
          title: Net
          type: integer
          x-total: sum
          x-unit: cents
        adjusted:
          description: By mispays, corrections and amendments.
          title: Adjusted
          type: integer
          x-total: sum
          x-unit: cents
        favoured:
          description: Whether those, or a void, went the player's way.
          title: Favoured
          type: boolean
        changes:
          items:
            $ref: '#/components/schemas/HandChange'
          title: Changes
          type: array
      required:
      - table
      - round_number
      - seat
      - gaming_day
      - dealt_at
      - ended_at
      - dealer
      - game
      - settled
      - cards
      - category
      - dealer_cards
      - dealer_category
      - dealer_qualifies
      - stakes
      - play
      - simple_play
      - net
      - adjusted
      - favoured
      - changes
      title: PlayedHand
      type: object
    PlayerAnswer:
      properties:
        id:
          title: Id
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for an anonymous player.
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        description:
          anyOf:
          - type: string
          - type: 'null'
          title: Description
        created_at:
          format: date-time
          title: Created At
          type: string
        excluded:
          description: Whether an exclusion is in force now.
          title: Excluded
          type: boolean
        under_age:
          description: Younger than the house's minimum age.
          title: Under Age
          type: boolean
      required:
      - id
      - name
      - date_of_birth
      - card_number
      - description
      - created_at
      - excluded
      - under_age
      title: PlayerAnswer
      type: object
    PlayerCard:
      properties:
        player:
          description: For a merged id, the record that was kept.
          title: Player
          type: integer
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a player who has no card.
          title: Card Number
        other_card_numbers:
          description: Of merged records. They still work.
          items:
            type: string
          title: Other Card Numbers
          type: array
      required:
      - player
      - card_number
      - other_card_numbers
      title: PlayerCard
      type: object
    PlayerMerge:
      additionalProperties: false
      examples:
      - into: 17
      properties:
        into:
          description: The record to keep.
          maximum: 999999999
          minimum: 1
          title: Into
          type: integer
      required:
      - into
      title: PlayerMerge
      type: object
    PlayerRecord:
      properties:
        id:
          title: Id
          type: integer
        name:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for an anonymous player.
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        description:
          anyOf:
          - type: string
          - type: 'null'
          title: Description
        created_at:
          format: date-time
          title: Created At
          type: string
        excluded:
          description: Whether an exclusion is in force now.
          title: Excluded
          type: boolean
        under_age:
          description: Younger than the house's minimum age.
          title: Under Age
          type: boolean
        ids:
          description: Every id that is this person, merged records included.
          items:
            type: integer
          title: Ids
          type: array
        possible_match:
          description: They may be excluded, and the pit has not decided.
          title: Possible Match
          type: boolean
        possible_duplicates:
          description: Other records that may be this person, which would split their
            cash total.
          items:
            $ref: '#/components/schemas/Lookalike'
          title: Possible Duplicates
          type: array
      required:
      - id
      - name
      - date_of_birth
      - card_number
      - description
      - created_at
      - excluded
      - under_age
      - ids
      - possible_match
      - possible_duplicates
      title: PlayerRecord
      type: object
    PlayerResultLine:
      description: Money is the player's gain.
      properties:
        player:
          description: The id that they go by now, after any merges.
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          description: Null means all.
          title: Dealer
        hands:
          title: Hands
          type: integer
          x-total: sum
        net:
          description: With `adjusted`.
          title: Net
          type: integer
          x-total: sum
          x-unit: cents
        expected:
          description: At best play.
          title: Expected
          type: integer
          x-total: sum
          x-unit: cents
        adjusted:
          description: By mispays, corrections and amendments.
          title: Adjusted
          type: integer
          x-total: sum
          x-unit: cents
        changed_hands:
          description: Those, and voids.
          title: Changed Hands
          type: integer
          x-total: sum
        favoured_hands:
          description: The ones that went the player's way.
          title: Favoured Hands
          type: integer
          x-total: sum
      required:
      - player
      - display_name
      - dealer
      - hands
      - net
      - expected
      - adjusted
      - changed_hands
      - favoured_hands
      title: PlayerResultLine
      type: object
    PlayerUnmerge:
      additionalProperties: false
      description: The co-signer is another supervisor.
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - reason
      title: PlayerUnmerge
      type: object
    Problem:
      examples:
      - code: below_minimum
        detail: 'Seat 1: The Ante must be from 5.00 to 100.00, not 1.00.'
        field: wagers.0.ante
        status: 422
        title: Unprocessable Entity
        type: about:blank
      properties:
        type:
          default: about:blank
          title: Type
          type: string
        title:
          title: Title
          type: string
        status:
          title: Status
          type: integer
        code:
          description: 'Stable: branch on this.'
          title: Code
          type: string
        detail:
          title: Detail
          type: string
        field:
          anyOf:
          - type: string
          - type: 'null'
          description: The path to the field at fault, if one is.
          title: Field
      required:
      - type
      - title
      - status
      - code
      - detail
      - field
      title: Problem
      type: object
    PublicKey:
      properties:
        public_key:
          description: Ed25519, in hexadecimal.
          title: Public Key
          type: string
        current:
          title: Current
          type: boolean
        first_checkpoint:
          anyOf:
          - type: integer
          - type: 'null'
          title: First Checkpoint
        last_checkpoint:
          anyOf:
          - type: integer
          - type: 'null'
          title: Last Checkpoint
      required:
      - public_key
      - current
      - first_checkpoint
      - last_checkpoint
      title: PublicKey
      type: object
    RandomnessAnswer:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
          x-download: lead
        pit:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Pit
        from:
          format: date
          title: From
          type: string
          x-download: lead
        to:
          format: date
          title: To
          type: string
          x-download: lead
        shuffle_version:
          title: Shuffle Version
          type: string
        self_test_passes:
          title: Self Test Passes
          type: boolean
        rounds:
          description: Shuffled by the server, dealt and ended in the period.
          title: Rounds
          type: integer
        decks:
          description: 'How many were tested: the latest 10,000 at most.'
          title: Decks
          type: integer
        significance:
          title: Significance
          type: number
        verdict:
          type: string
          enum:
          - pass
          - fail
          - too_little_data
        tests:
          items:
            $ref: '#/components/schemas/RandomnessTest'
          title: Tests
          type: array
        hands:
          description: The first hand of each deck.
          items:
            $ref: '#/components/schemas/HandFrequency'
          title: Hands
          type: array
        not_from_seed:
          description: Rounds that their seeds do not deal. Any fails.
          items:
            type: string
          title: Not From Seed
          type: array
      required:
      - table
      - pit
      - from
      - to
      - shuffle_version
      - self_test_passes
      - rounds
      - decks
      - significance
      - verdict
      - tests
      - hands
      - not_from_seed
      title: RandomnessAnswer
      type: object
    RandomnessTest:
      properties:
        name:
          title: Name
          type: string
        description:
          title: Description
          type: string
        decks_needed:
          title: Decks Needed
          type: integer
        statistic:
          anyOf:
          - type: number
          - type: 'null'
          description: '`measure` says what it is.'
          title: Statistic
        degrees_of_freedom:
          anyOf:
          - type: integer
          - type: 'null'
          title: Degrees Of Freedom
        p_value:
          anyOf:
          - type: number
          - type: 'null'
          title: P Value
        corrected_p_value:
          anyOf:
          - type: number
          - type: 'null'
          description: For the number of tests (Holm).
          title: Corrected P Value
        verdict:
          type: string
          enum:
          - pass
          - fail
          - too_little_data
        measure:
          anyOf:
          - type: string
            enum:
            - chi_square
            - z
            - count
          - type: 'null'
      required:
      - name
      - description
      - decks_needed
      - statistic
      - degrees_of_freedom
      - p_value
      - corrected_p_value
      - verdict
      - measure
      title: RandomnessTest
      type: object
    RatedGameAnswer:
      properties:
        game:
          title: Game
          type: string
        label:
          title: Label
          type: string
        edge_basis_points:
          title: Edge Basis Points
          type: integer
        decisions_per_hour:
          title: Decisions Per Hour
          type: integer
        seats:
          description: For a new table that does not say.
          title: Seats
          type: integer
        offered:
          title: Offered
          type: boolean
      required:
      - game
      - label
      - edge_basis_points
      - decisions_per_hour
      - seats
      - offered
      title: RatedGameAnswer
      type: object
    RatedSeat:
      description: All but the first four are null for a free seat.
      properties:
        table:
          title: Table
          type: string
        game:
          title: Game
          type: string
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        seat:
          title: Seat
          type: integer
        player:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Player
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Display Name
        sat_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: Sat At
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: As last noted.
          title: Average Bet
        paused:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          title: Paused
      required:
      - table
      - game
      - pit
      - seat
      - player
      - display_name
      - sat_at
      - average_bet
      - paused
      title: RatedSeat
      type: object
    RatingAnswer:
      properties:
        results:
          items:
            $ref: '#/components/schemas/RatingLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        player:
          description: The id that the person goes by now, after any merges.
          title: Player
          type: integer
        total:
          $ref: '#/components/schemas/RatingLine'
          description: Over the whole period.
      required:
      - results
      - next
      - player
      - total
      title: RatingAnswer
      type: object
    RatingChange:
      additionalProperties: false
      description: Give `average_bet`, or `paused`.
      examples:
      - average_bet: 2500
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        average_bet:
          anyOf:
          - maximum: 10000000000
            minimum: 1
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Average Bet
        paused:
          anyOf:
          - type: boolean
          - type: 'null'
          default: null
          description: False takes up the last bet again.
          title: Paused
        mistyped:
          default: false
          description: It replaces the last note, from when that began.
          title: Mistyped
          type: boolean
      title: RatingChange
      type: object
    RatingLine:
      description: Wins are the house's, so a winning player's are negative.
      properties:
        from:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          description: A gaming day.
          title: From
        to:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: To
        started_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Started At
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Null while the player is still seated.
          title: Ended At
        tables:
          items:
            type: string
          title: Tables
          type: array
        seconds:
          description: In a seat.
          title: Seconds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        wagered:
          title: Wagered
          type: integer
          x-total: sum
          x-unit: cents
        average_ante:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Average Ante
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: All bets, a hand, estimates included.
          title: Average Bet
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          description: At best play, with `estimated_theoretical_win`.
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win_at_own_play:
          description: With the cost of their mistakes.
          title: Theoretical Win At Own Play
          type: integer
          x-unit: cents
        mistakes:
          title: Mistakes
          type: integer
          x-total: sum
        unpriced_hands:
          description: Their cards are unknown. They count as well played.
          title: Unpriced Hands
          type: integer
        basis:
          type: string
          enum:
          - exact
          - estimated
          - mixed
          description: '`hands`, `wagered` and `win` are of exact play alone.'
        estimated_seconds:
          description: Rated and not paused.
          title: Estimated Seconds
          type: integer
        estimated_hands:
          title: Estimated Hands
          type: integer
          x-total: sum
        estimated_wagered:
          title: Estimated Wagered
          type: integer
          x-total: sum
          x-unit: cents
        estimated_theoretical_win:
          description: average bet x decisions x edge
          title: Estimated Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - from
      - to
      - started_at
      - ended_at
      - tables
      - seconds
      - hands
      - wagered
      - average_ante
      - average_bet
      - win
      - theoretical_win
      - theoretical_win_at_own_play
      - mistakes
      - unpriced_hands
      - basis
      - estimated_seconds
      - estimated_hands
      - estimated_wagered
      - estimated_theoretical_win
      title: RatingLine
      type: object
    RecallAnswer:
      properties:
        round:
          $ref: '#/components/schemas/RoundAnswer'
        shift:
          title: Shift
          type: integer
        events:
          items:
            $ref: '#/components/schemas/RecalledEvent'
          title: Events
          type: array
        stacks:
          items:
            $ref: '#/components/schemas/RecalledStack'
          title: Stacks
          type: array
        transfers:
          items:
            $ref: '#/components/schemas/TransferAnswer'
          title: Transfers
          type: array
        adjustments:
          description: What changed a bet's net since.
          items:
            $ref: '#/components/schemas/AdjustmentAnswer'
          title: Adjustments
          type: array
        verification:
          $ref: '#/components/schemas/RecallVerification'
        players:
          description: Who played each hand.
          items:
            $ref: '#/components/schemas/RecalledPlayer'
          title: Players
          type: array
        amendments:
          description: '`round` stays as it was keyed.'
          items:
            $ref: '#/components/schemas/AmendmentAnswer'
          title: Amendments
          type: array
      required:
      - round
      - shift
      - events
      - stacks
      - transfers
      - adjustments
      - verification
      - players
      - amendments
      title: RecallAnswer
      type: object
    RecallCheck:
      properties:
        name:
          title: Name
          type: string
        passed:
          title: Passed
          type: boolean
        detail:
          title: Detail
          type: string
      required:
      - name
      - passed
      - detail
      title: RecallCheck
      type: object
    RecallVerification:
      properties:
        result:
          description: '`pending`: sound so far, but the round has not ended.'
          enum:
          - verified
          - failed
          - pending
          title: Result
          type: string
        checks:
          items:
            $ref: '#/components/schemas/RecallCheck'
          title: Checks
          type: array
      required:
      - result
      - checks
      title: RecallVerification
      type: object
    RecalledEvent:
      properties:
        number:
          title: Number
          type: integer
        kind:
          title: Kind
          type: string
        at:
          format: date-time
          title: At
          type: string
        actor:
          title: Actor
          type: string
        terminal:
          anyOf:
          - type: string
          - type: 'null'
          title: Terminal
        data:
          additionalProperties: true
          title: Data
          type: object
        previous:
          title: Previous
          type: string
        digest:
          title: Digest
          type: string
      required:
      - number
      - kind
      - at
      - actor
      - terminal
      - data
      - previous
      - digest
      title: RecalledEvent
      type: object
    RecalledPlayer:
      properties:
        seat:
          title: Seat
          type: integer
        player:
          description: The id that they go by now, after any merges.
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
      required:
      - seat
      - player
      - display_name
      title: RecalledPlayer
      type: object
    RecalledStack:
      properties:
        seat:
          title: Seat
          type: integer
        before:
          description: Before the seat's first bet.
          title: Before
          type: integer
          x-unit: cents
        after:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: Once it was paid. Null until the round ends.
          title: After
      required:
      - seat
      - before
      - after
      title: RecalledStack
      type: object
    ReceivableAnswer:
      properties:
        id:
          title: Id
          type: integer
        table:
          title: Table
          type: string
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        bet_type:
          $ref: '#/components/schemas/BetType'
        player:
          title: Player
          type: integer
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name or description. Needs `view_players`.
          title: Display Name
        reason:
          title: Reason
          type: string
        amount:
          description: As it was first booked.
          title: Amount
          type: integer
          x-total: sum
          x-unit: cents
        outstanding:
          description: 'What the player owes. Negative: the house owes it.'
          title: Outstanding
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - id
      - table
      - gaming_day
      - round_number
      - seat
      - bet_type
      - player
      - display_name
      - reason
      - amount
      - outstanding
      title: ReceivableAnswer
      type: object
    ReceivableSettling:
      additionalProperties: false
      examples:
      - amount: 2500
        how: collected
      properties:
        how:
          type: string
          enum:
          - collected
          - paid
          - written_off
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
        reason:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Needed for a write-off.
          title: Reason
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: A supervisor, for a write-off.
      required:
      - how
      - amount
      title: ReceivableSettling
      type: object
    ReconciliationAnswer:
      properties:
        id:
          title: Id
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        requested_by:
          title: Requested By
          type: string
        requested_at:
          format: date-time
          title: Requested At
          type: string
        finished_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Null while it runs.
          title: Finished At
        rounds:
          anyOf:
          - type: integer
          - type: 'null'
          title: Rounds
        follows:
          anyOf:
          - type: integer
          - type: 'null'
          description: The run that an hourly one went on from. Null if it replayed
            the whole day.
          title: Follows
        findings:
          title: Findings
          type: integer
        unexplained:
          title: Unexplained
          type: integer
          x-total: sum
      required:
      - id
      - gaming_day
      - requested_by
      - requested_at
      - finished_at
      - rounds
      - follows
      - findings
      - unexplained
      title: ReconciliationAnswer
      type: object
    ReconciliationRequest:
      additionalProperties: false
      examples:
      - gaming_day: '2026-12-24'
      properties:
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: 'Default: today.'
          title: Gaming Day
      title: ReconciliationRequest
      type: object
    Recount:
      additionalProperties: false
      description: The co-signer is an auditor or a manager.
      examples:
      - amount: 800000
        cosigner:
          password: their own password
          username: ada
        reason: Two bills were stuck together
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        amount:
          maximum: 10000000000
          minimum: 0
          title: Amount
          type: integer
          x-unit: cents
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - amount
      - reason
      title: Recount
      type: object
    Remark:
      additionalProperties: false
      properties:
        note:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Note
      title: Remark
      type: object
    Repeat:
      additionalProperties: false
      properties:
        seats:
          anyOf:
          - items:
              maximum: 7
              minimum: 1
              type: integer
            maxItems: 7
            minItems: 1
            type: array
          - type: 'null'
          default: null
          description: 'Default: all who have not bet yet.'
          title: Seats
        skip_refused:
          default: false
          description: Repeat the seats that can be, and name the others in `skipped`.
          title: Skip Refused
          type: boolean
      title: Repeat
      type: object
    Replay:
      additionalProperties: false
      description: Give `after` or `gaming_day`.
      examples:
      - after: '0'
        chain: C4-01
      properties:
        after:
          anyOf:
          - maxLength: 8000
            type: string
          - type: 'null'
          default: null
          description: A position of the floor's feed or, with `chain`, an event's
            number. Also `0` for the beginning, or `now`.
          title: After
        chain:
          anyOf:
          - maxLength: 60
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Only this log, as an event names it.
          title: Chain
        gaming_day:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          description: From this day's first events.
          title: Gaming Day
      title: Replay
      type: object
    ResultLine:
      description: A figure that depends on the counts is null while any of the shifts
        awaits one.
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        shifts:
          title: Shifts
          type: integer
        uncounted_shifts:
          title: Uncounted Shifts
          type: integer
        rounds:
          title: Rounds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        buy_ins:
          title: Buy Ins
          type: integer
          x-total: sum
          x-unit: cents
        drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          title: Drop
        win:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: As counted.
          title: Win
        hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / drop
          title: Hold
        game_win:
          description: The sum of settled bets.
          title: Game Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        over_short:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: win - rated_win - game_win - unrecorded_win. Null for rated
            tables alone.
          title: Over Short
        apportioned:
          description: 'Dealers shared a shift, so its buy-ins, drop, over/short and
            adjustments are estimates: they are divided by hands dealt.'
          title: Apportioned
          type: boolean
        counted:
          $ref: '#/components/schemas/CountedSoFar'
        bets:
          additionalProperties:
            $ref: '#/components/schemas/BetWinAnswer'
          description: Where two games have a bet of the same name, this adds them
            together.
          propertyNames:
            $ref: '#/components/schemas/BetType'
          title: Bets
          type: object
        by_game:
          description: The bets of each game played.
          items:
            $ref: '#/components/schemas/GameBetLine'
          title: By Game
          type: array
        adjustments:
          description: The part of over_short that mispays and corrections explain.
          title: Adjustments
          type: integer
          x-total: sum
          x-unit: cents
        unexplained:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: over_short - adjustments
          title: Unexplained
        unrecorded_win:
          description: Of play that was only written down on paper.
          title: Unrecorded Win
          type: integer
          x-total: sum
          x-unit: cents
        rated_shifts:
          description: They have no game win, theoretical win or over/short.
          title: Rated Shifts
          type: integer
        rated_win:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: Their part of `win`.
          title: Rated Win
        markers_issued:
          title: Markers Issued
          type: integer
          x-total: sum
          x-unit: cents
        markers_repaid:
          title: Markers Repaid
          type: integer
          x-total: sum
          x-unit: cents
        statistical_drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: With markers, less cash repaid.
          title: Statistical Drop
        statistical_hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / statistical_drop
          title: Statistical Hold
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - shifts
      - uncounted_shifts
      - rounds
      - hands
      - buy_ins
      - drop
      - win
      - hold
      - game_win
      - theoretical_win
      - over_short
      - apportioned
      - counted
      - bets
      - by_game
      - adjustments
      - unexplained
      - unrecorded_win
      - rated_shifts
      - rated_win
      - markers_issued
      - markers_repaid
      - statistical_drop
      - statistical_hold
      title: ResultLine
      type: object
    ReturnLine:
      properties:
        outcome:
          title: Outcome
          type: string
        net:
          title: Net
          type: number
        deals:
          title: Deals
          type: integer
        probability:
          title: Probability
          type: number
          x-unit: ratio
        contribution:
          title: Contribution
          type: number
          x-unit: ratio
      required:
      - outcome
      - net
      - deals
      - probability
      - contribution
      title: ReturnLine
      type: object
    RoundAnswer:
      properties:
        table:
          title: Table
          type: string
        number:
          title: Number
          type: integer
        status:
          type: string
          enum:
          - betting
          - deciding
          - showdown
          - resolving
          - settled
          - void
        game:
          title: Game
          type: string
        rule_set:
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          $ref: '#/components/schemas/TableLimits'
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        dealt_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealt By
        opened_at:
          format: date-time
          title: Opened At
          type: string
        decide_by:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Decide By
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Ended At
        shuffle:
          $ref: '#/components/schemas/Shuffle'
        dealer:
          anyOf:
          - $ref: '#/components/schemas/DealerHand'
          - type: 'null'
        hands:
          items:
            $ref: '#/components/schemas/HandAnswer'
          title: Hands
          type: array
        entered:
          anyOf:
          - $ref: '#/components/schemas/CardsEntered'
          - type: 'null'
          description: Whose real cards are in, at the showdown.
        void:
          anyOf:
          - $ref: '#/components/schemas/Void'
          - type: 'null'
        house_win:
          anyOf:
          - type: integer
            x-total: sum
            x-unit: cents
          - type: 'null'
          description: As settled, without mispays, corrections and meters. Null until
            then.
          title: House Win
      required:
      - table
      - number
      - status
      - game
      - rule_set
      - rule_set_hash
      - limits
      - jackpot
      - gaming_day
      - dealt_by
      - opened_at
      - decide_by
      - ended_at
      - shuffle
      - dealer
      - hands
      - entered
      - void
      - house_win
      title: RoundAnswer
      type: object
    RuleSetAnswer:
      properties:
        reference:
          title: Reference
          type: string
        name:
          title: Name
          type: string
        version:
          title: Version
          type: integer
        content_hash:
          title: Content Hash
          type: string
        document:
          additionalProperties: true
          title: Document
          type: object
        uploaded_by:
          title: Uploaded By
          type: string
        uploaded_at:
          format: date-time
          title: Uploaded At
          type: string
        house_edge:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: Null until the par sheet is computed.
          title: House Edge
        queens_up_edge:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          title: Queens Up Edge
        side_bets:
          additionalProperties:
            $ref: '#/components/schemas/SideBetEdge'
          title: Side Bets
          type: object
        game:
          title: Game
          type: string
        felt:
          $ref: '#/components/schemas/FeltAnswer'
        objections:
          description: Why a table would refuse it without an override.
          items:
            type: string
          title: Objections
          type: array
        warnings:
          items:
            type: string
          title: Warnings
          type: array
      required:
      - reference
      - name
      - version
      - content_hash
      - document
      - uploaded_by
      - uploaded_at
      - house_edge
      - queens_up_edge
      - side_bets
      - game
      - felt
      - objections
      - warnings
      title: RuleSetAnswer
      type: object
    SeatAnswer:
      properties:
        seat:
          title: Seat
          type: integer
        stack:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Chips not at stake. Null for an empty seat, and 0 where no
            stacks are kept.
          title: Stack
        player:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Player
        sat_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: Sat At
        display_name:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          description: The name or description. Short for a dealer, and null for an
            auditor.
          title: Display Name
        ante_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Below the table's if this player was spared a raise.
          title: Ante Min
        queens_up_min:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: Of any game's first side bet.
          title: Queens Up Min
        minimums:
          anyOf:
          - additionalProperties:
              type: integer
              x-unit: cents
            type: object
          - type: 'null'
          default: null
          description: The same, by bet.
          title: Minimums
        second_hand_of:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: The seat whose stack this is.
          title: Second Hand Of
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: As last noted. Not for a dealer.
          title: Average Bet
        paused:
          default: false
          title: Paused
          type: boolean
      required:
      - seat
      - stack
      - player
      - sat_at
      - display_name
      - ante_min
      - queens_up_min
      - minimums
      - second_hand_of
      - average_bet
      - paused
      title: SeatAnswer
      type: object
    SeatBets:
      additionalProperties: false
      description: Only the bets of the table's game may be above 0. One that is tied
        to the Ante equals it.
      properties:
        seat:
          maximum: 7
          minimum: 1
          title: Seat
          type: integer
        ante:
          maximum: 10000000000
          minimum: 0
          title: Ante
          type: integer
          x-unit: cents
        super_bonus:
          default: 0
          maximum: 10000000000
          minimum: 0
          title: Super Bonus
          type: integer
          x-unit: cents
        queens_up:
          default: 0
          maximum: 10000000000
          minimum: 0
          title: Queens Up
          type: integer
          x-unit: cents
        pair_plus:
          default: 0
          maximum: 10000000000
          minimum: 0
          title: Pair Plus
          type: integer
          x-unit: cents
        side_bets:
          additionalProperties:
            maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          default: {}
          description: The rule set's own, by key.
          maxProperties: 9
          title: Side Bets
          type: object
      required:
      - seat
      - ante
      title: SeatBets
      type: object
    SeatCards:
      additionalProperties: false
      properties:
        seat:
          maximum: 7
          minimum: 1
          title: Seat
          type: integer
        cards:
          anyOf:
          - maxLength: 100
            type: string
          - items:
              type: string
            maxItems: 20
            type: array
          title: Cards
      required:
      - seat
      - cards
      title: SeatCards
      type: object
    SeatChange:
      additionalProperties: false
      examples:
      - seat: 3
        table: BJ-02
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        table:
          anyOf:
          - pattern: ^[A-Z0-9][A-Z0-9-]{0,15}$
            type: string
          - type: 'null'
          default: null
          description: 'Default: this one.'
          title: Table
        seat:
          maximum: 20
          minimum: 1
          title: Seat
          type: integer
        chips:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: 'What they put down. Default: their stack.'
          title: Chips
      required:
      - seat
      title: SeatChange
      type: object
    SeatDecision:
      additionalProperties: false
      properties:
        seat:
          maximum: 7
          minimum: 1
          title: Seat
          type: integer
        action:
          enum:
          - play
          - fold
          title: Action
          type: string
        amount:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: 'The Play bet. Default: the Ante.'
          title: Amount
      required:
      - seat
      - action
      title: SeatDecision
      type: object
    SecondHand:
      additionalProperties: false
      examples:
      - seat: 4
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        seat:
          description: The free seat that the player also takes.
          maximum: 7
          minimum: 1
          title: Seat
          type: integer
      required:
      - seat
      title: SecondHand
      type: object
    ServiceKeyAnswer:
      properties:
        name:
          title: Name
          type: string
        status:
          type: string
          enum:
          - active
          - expired
          - revoked
        rights:
          items:
            type: string
            enum:
            - own_session
            - view_table
            - view_floor
            - deal
            - seat_players
            - co_sign_at_table
            - supervise
            - amend
            - view_receivables
            - settle_receivables
            - view_markers
            - handle_markers
            - grant_credit
            - view_hand_pays
            - pay_by_hand
            - manage_jackpots
            - view_slips
            - sign_slips
            - view_drop_boxes
            - count_drop
            - view_reports
            - reconcile
            - audit
            - view_audit
            - view_rule_sets
            - manage_rule_sets
            - view_players
            - enrol_players
            - view_exclusions
            - lift_exclusions
            - view_cash_log
            - view_identities
            - withhold
            - record_cash_out
            - view_staff
            - manage_staff
            - manage_house
            - view_cases
            - work_cases
            - view_card_numbers
          title: Rights
          type: array
        created_by:
          title: Created By
          type: string
        created_at:
          format: date-time
          title: Created At
          type: string
        expires_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Expires At
        rotated_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Rotated At
        revoked_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Revoked At
        last_used_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: To within a minute.
          title: Last Used At
        overlap_ends_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: While an old secret still works.
          title: Overlap Ends At
        old_secret_used_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: During an overlap, its last use.
          title: Old Secret Used At
      required:
      - name
      - status
      - rights
      - created_by
      - created_at
      - expires_at
      - rotated_at
      - revoked_at
      - last_used_at
      - overlap_ends_at
      - old_secret_used_at
      title: ServiceKeyAnswer
      type: object
    Session:
      properties:
        username:
          title: Username
          type: string
        name:
          title: Name
          type: string
        role:
          type: string
          enum:
          - dealer
          - pit_boss
          - cashier
          - runner
          - counter
          - auditor
          - regulator
          - manager
          - surveillance
        rights:
          items:
            type: string
            enum:
            - own_session
            - view_table
            - view_floor
            - deal
            - seat_players
            - co_sign_at_table
            - supervise
            - amend
            - view_receivables
            - settle_receivables
            - view_markers
            - handle_markers
            - grant_credit
            - view_hand_pays
            - pay_by_hand
            - manage_jackpots
            - view_slips
            - sign_slips
            - view_drop_boxes
            - count_drop
            - view_reports
            - reconcile
            - audit
            - view_audit
            - view_rule_sets
            - manage_rule_sets
            - view_players
            - enrol_players
            - view_exclusions
            - lift_exclusions
            - view_cash_log
            - view_identities
            - withhold
            - record_cash_out
            - view_staff
            - manage_staff
            - manage_house
            - view_cases
            - work_cases
            - view_card_numbers
          title: Rights
          type: array
        table:
          anyOf:
          - type: string
          - type: 'null'
          description: Where a dealer is assigned.
          title: Table
        terminal:
          anyOf:
          - type: string
          - type: 'null'
          title: Terminal
        expires_at:
          format: date-time
          title: Expires At
          type: string
        house:
          $ref: '#/components/schemas/House'
      required:
      - username
      - name
      - role
      - rights
      - table
      - terminal
      - expires_at
      - house
      title: Session
      type: object
    SetbackLine:
      properties:
        chain:
          title: Chain
          type: string
        number:
          description: The event that failed. Later ones of its log wait for it.
          title: Number
          type: integer
        failures:
          title: Failures
          type: integer
        since:
          format: date-time
          title: Since
          type: string
        retry_at:
          format: date-time
          title: Retry At
          type: string
        error:
          title: Error
          type: string
      required:
      - chain
      - number
      - failures
      - since
      - retry_at
      - error
      title: SetbackLine
      type: object
    ShiftLine:
      description: A figure that awaits a count is null.
      properties:
        table:
          title: Table
          type: string
        shift:
          title: Shift
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        opened_at:
          format: date-time
          title: Opened At
          type: string
        closed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Closed At
        opener:
          title: Opener
          type: integer
          x-unit: cents
        fills:
          title: Fills
          type: integer
          x-total: sum
          x-unit: cents
        credits:
          title: Credits
          type: integer
          x-total: sum
          x-unit: cents
        buy_ins:
          title: Buy Ins
          type: integer
          x-total: sum
          x-unit: cents
        drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          title: Drop
        closer:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Closer
        win:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: closer + credits + drop + markers_issued - markers_repaid -
            hand_pays - opener - fills
          title: Win
        hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / drop
          title: Hold
        game_win:
          description: The sum of settled bets.
          title: Game Win
          type: integer
          x-total: sum
          x-unit: cents
        over_short:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: win - game_win - unrecorded_win. Null at a rated table.
          title: Over Short
        adjustments:
          description: The part of over_short that mispays and corrections explain.
          title: Adjustments
          type: integer
          x-total: sum
          x-unit: cents
        unexplained:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: over_short - adjustments
          title: Unexplained
        counted:
          description: The tray and the drop have both been counted.
          title: Counted
          type: boolean
        unrecorded_win:
          description: Of play that was only written down on paper.
          title: Unrecorded Win
          type: integer
          x-total: sum
          x-unit: cents
        markers_issued:
          title: Markers Issued
          type: integer
          x-total: sum
          x-unit: cents
        markers_repaid:
          description: At this table, in cash or chips.
          title: Markers Repaid
          type: integer
          x-total: sum
          x-unit: cents
        marker_cash:
          description: The part of that in cash, which is in `drop`.
          title: Marker Cash
          type: integer
          x-total: sum
          x-unit: cents
        statistical_drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: drop + markers_issued - marker_cash
          title: Statistical Drop
        statistical_hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / statistical_drop
          title: Statistical Hold
        hand_pays:
          description: Winnings that the cage pays, and the tray did not.
          title: Hand Pays
          type: integer
          x-total: sum
          x-unit: cents
        rated:
          description: No bet is booked, so `game_win` is 0 and says nothing.
          title: Rated
          type: boolean
        game:
          anyOf:
          - type: string
          - type: 'null'
          description: Null for a shift that 1.0.0 opened.
          title: Game
        shift_name:
          anyOf:
          - type: string
          - type: 'null'
          title: Shift Name
      required:
      - table
      - shift
      - gaming_day
      - opened_at
      - closed_at
      - opener
      - fills
      - credits
      - buy_ins
      - drop
      - closer
      - win
      - hold
      - game_win
      - over_short
      - adjustments
      - unexplained
      - counted
      - unrecorded_win
      - markers_issued
      - markers_repaid
      - marker_cash
      - statistical_drop
      - statistical_hold
      - hand_pays
      - rated
      - game
      - shift_name
      title: ShiftLine
      type: object
    ShiftNaming:
      additionalProperties: false
      examples:
      - shift_name: swing
      properties:
        shift_name:
          maxLength: 40
          minLength: 1
          title: Shift Name
          type: string
      required:
      - shift_name
      title: ShiftNaming
      type: object
    ShouldBe:
      additionalProperties: false
      description: The true values of the fields that were wrong, named as in the
        call that made the entry.
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Player
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Of a new anonymous player.
          title: Description
        buy_in:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Buy In
        chips:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - items:
              $ref: '#/components/schemas/ChipLine'
            maxItems: 20
            type: array
          - type: 'null'
          default: null
          description: An amount for a buy-in or a payment, and a list for a count
            or a slip.
          title: Chips
        amount:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Amount
        cash:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: For a payment on a marker.
          title: Cash
        average_bet:
          anyOf:
          - maximum: 10000000000
            minimum: 0
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Average Bet
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          description: When a rated player really stopped.
          title: Until
        net:
          anyOf:
          - maximum: 10000000000
            minimum: -10000000000
            type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: For a mispay or a correction.
          title: Net
        dealer:
          anyOf:
          - maxLength: 100
            type: string
          - items:
              type: string
            maxItems: 20
            type: array
          - type: 'null'
          default: null
          title: Dealer
        hands:
          anyOf:
          - items:
              $ref: '#/components/schemas/SeatCards'
            maxItems: 7
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Hands
        wagers:
          anyOf:
          - items:
              $ref: '#/components/schemas/SeatBets'
            maxItems: 7
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Wagers
        decisions:
          anyOf:
          - items:
              $ref: '#/components/schemas/SeatDecision'
            maxItems: 7
            minItems: 1
            type: array
          - type: 'null'
          default: null
          title: Decisions
        lines:
          anyOf:
          - items:
              $ref: '#/components/schemas/WrittenLine'
            maxItems: 200
            type: array
          - type: 'null'
          default: null
          description: All of a paper record's.
          title: Lines
        counted_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          default: null
          title: Counted At
      title: ShouldBe
      type: object
    Shuffle:
      description: All null with real cards.
      properties:
        version:
          anyOf:
          - type: string
          - type: 'null'
          title: Version
        commitment:
          anyOf:
          - type: string
          - type: 'null'
          title: Commitment
        client_seed:
          anyOf:
          - type: string
          - type: 'null'
          description: Null until the deal.
          title: Client Seed
        seed:
          anyOf:
          - type: string
          - type: 'null'
          description: Null until the round ends.
          title: Seed
      required:
      - version
      - commitment
      - client_seed
      - seed
      title: Shuffle
      type: object
    SideBetEdge:
      properties:
        label:
          title: Label
          type: string
        edge:
          description: Of its own stake. A progressive's is a lone player's, before
            the meter.
          title: Edge
          type: number
          x-unit: ratio
      required:
      - label
      - edge
      title: SideBetEdge
      type: object
    SideBetFigures:
      description: All but `label` and `edge` are null unless the bet is a progressive.
      properties:
        label:
          title: Label
          type: string
        edge:
          description: Of its own stake. A progressive's is a lone player's, before
            the meter.
          title: Edge
          type: number
          x-unit: ratio
        stake:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Stake
        fixed_return:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          default: null
          title: Fixed Return
        envy_return:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          default: null
          description: For each other hand in the round.
          title: Envy Return
        break_even:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          description: The meter above which the bet favours a lone player.
          title: Break Even
        break_even_by_others:
          anyOf:
          - items:
              type: integer
              x-unit: cents
            type: array
          - type: 'null'
          default: null
          description: Likewise with no other hand in the round, with one, and so
            on.
          title: Break Even By Others
        awards:
          anyOf:
          - items:
              $ref: '#/components/schemas/AwardAnswer'
            type: array
          - type: 'null'
          default: null
          title: Awards
      required:
      - label
      - edge
      - stake
      - fixed_return
      - envy_return
      - break_even
      - break_even_by_others
      - awards
      title: SideBetFigures
      type: object
    SignAnswer:
      properties:
        name:
          title: Name
          type: string
        currency:
          title: Currency
          type: string
        meter:
          title: Meter
          type: integer
          x-unit: cents
        stake:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: Null until a table is linked.
          title: Stake
        awards:
          items:
            $ref: '#/components/schemas/SignLine'
          title: Awards
          type: array
        envy:
          items:
            $ref: '#/components/schemas/SignLine'
          title: Envy
          type: array
      required:
      - name
      - currency
      - meter
      - stake
      - awards
      - envy
      title: SignAnswer
      type: object
    SignIn:
      additionalProperties: false
      examples:
      - password: their own password
        username: dana
      properties:
        username:
          maxLength: 40
          title: Username
          type: string
        password:
          maxLength: 200
          minLength: 1
          title: Password
          type: string
        terminal_key:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: From the terminal's enrolment.
          title: Terminal Key
        new_password:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: It replaces `password`. Needed after 403 `password_change_required`.
          title: New Password
      required:
      - username
      - password
      title: SignIn
      type: object
    SignKey:
      properties:
        key:
          description: Shown once. It reads this jackpot's sign, and nothing else.
          title: Key
          type: string
      required:
      - key
      title: SignKey
      type: object
    SignLine:
      properties:
        hand:
          title: Hand
          type: string
        amount:
          description: What it pays now.
          title: Amount
          type: integer
          x-unit: cents
        share:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: Of the meter.
          title: Share
      required:
      - hand
      - amount
      - share
      title: SignLine
      type: object
    SignatureAnswer:
      properties:
        capacity:
          type: string
          enum:
          - cashier
          - runner
          - dealer
          - supervisor
        signer:
          title: Signer
          type: string
        signed_at:
          format: date-time
          title: Signed At
          type: string
      required:
      - capacity
      - signer
      - signed_at
      title: SignatureAnswer
      type: object
    SignedOut:
      properties:
        username:
          title: Username
          type: string
      required:
      - username
      title: SignedOut
      type: object
    Signing:
      additionalProperties: false
      properties:
        cosigner:
          anyOf:
          - $ref: '#/components/schemas/Credentials'
          - type: 'null'
          default: null
          description: Who signs, if not the caller.
      title: Signing
      type: object
    SkippedSeat:
      properties:
        seat:
          title: Seat
          type: integer
        code:
          title: Code
          type: string
        detail:
          title: Detail
          type: string
      required:
      - seat
      - code
      - detail
      title: SkippedSeat
      type: object
    SlipAnswer:
      properties:
        number:
          title: Number
          type: integer
        kind:
          type: string
          enum:
          - fill
          - credit
        table:
          title: Table
          type: string
        gaming_day:
          description: On which its chips moved; until then, `requested_on`.
          format: date
          title: Gaming Day
          type: string
        requested_on:
          description: The gaming day that asked for it.
          format: date
          title: Requested On
          type: string
        status:
          type: string
          enum:
          - requested
          - issued
          - carried
          - received
          - void
        awaiting:
          items:
            type: string
            enum:
            - cashier
            - runner
            - dealer
            - supervisor
          title: Awaiting
          type: array
        chips:
          items:
            $ref: '#/components/schemas/Chips'
          title: Chips
          type: array
        amount:
          title: Amount
          type: integer
          x-unit: cents
        requested_by:
          title: Requested By
          type: string
        requested_at:
          format: date-time
          title: Requested At
          type: string
        signatures:
          items:
            $ref: '#/components/schemas/SignatureAnswer'
          title: Signatures
          type: array
        paper_reference:
          anyOf:
          - type: string
          - type: 'null'
          title: Paper Reference
        paper_signed_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Paper Signed At
        voided_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Voided By
        voided_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Voided At
        void_reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Void Reason
        amount_received:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: Null unless it was amended on an open day.
          title: Amount Received
      required:
      - number
      - kind
      - table
      - gaming_day
      - requested_on
      - status
      - awaiting
      - chips
      - amount
      - requested_by
      - requested_at
      - signatures
      - paper_reference
      - paper_signed_at
      - voided_by
      - voided_at
      - void_reason
      - amount_received
      title: SlipAnswer
      type: object
    SlipDispute:
      additionalProperties: false
      properties:
        note:
          maxLength: 500
          minLength: 1
          title: Note
          type: string
      required:
      - note
      title: SlipDispute
      type: object
    SlipReceipt:
      additionalProperties: false
      description: '`chips` are the ones that came.'
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        chips:
          items:
            $ref: '#/components/schemas/ChipLine'
          maxItems: 20
          title: Chips
          type: array
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - chips
      - reason
      title: SlipReceipt
      type: object
    SlipRequest:
      additionalProperties: false
      examples:
      - chips:
        - count: 200
          denomination: 2500
        kind: fill
      properties:
        chips:
          items:
            $ref: '#/components/schemas/ChipLine'
          maxItems: 20
          title: Chips
          type: array
        kind:
          type: string
          enum:
          - fill
          - credit
      required:
      - chips
      - kind
      title: SlipRequest
      type: object
    SlipVoid:
      additionalProperties: false
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - reason
      title: SlipVoid
      type: object
    SpotAnswer:
      properties:
        key:
          title: Key
          type: string
        label:
          title: Label
          type: string
        short_label:
          title: Short Label
          type: string
        staking:
          type: string
          enum:
          - required
          - tied
          - optional
          - decision
        has_limits:
          title: Has Limits
          type: boolean
        in_side_bets:
          description: Whether a wager has its stake under `side_bets`.
          title: In Side Bets
          type: boolean
        fixed_stake:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          description: A progressive's, which is never returned.
          title: Fixed Stake
        pay_table_label:
          title: Pay Table Label
          type: string
        pay_table:
          items:
            $ref: '#/components/schemas/PayLineAnswer'
          title: Pay Table
          type: array
        envy:
          items:
            $ref: '#/components/schemas/PayLineAnswer'
          title: Envy
          type: array
      required:
      - key
      - label
      - short_label
      - staking
      - has_limits
      - in_side_bets
      - fixed_stake
      - pay_table_label
      - pay_table
      - envy
      title: SpotAnswer
      type: object
    TableAnswer:
      properties:
        code:
          title: Code
          type: string
        kind:
          type: string
          enum:
          - rng
          - live
          - rated
        status:
          type: string
          enum:
          - closed
          - open
          - suspended
        game:
          title: Game
          type: string
        rule_set:
          description: Empty at a rated table, like its hash.
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          $ref: '#/components/schemas/TableLimits'
          description: A rated table's are the Ante's, and 0 if not posted.
        decision_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Hold Awards Above
        low_tray:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Low Tray
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        shift:
          anyOf:
          - $ref: '#/components/schemas/OpenShift'
          - type: 'null'
        held_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round whose award awaits a supervisor.
          title: Held Round
        last_event:
          title: Last Event
          type: integer
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        pocket_chips:
          title: Pocket Chips
          type: boolean
        retired:
          title: Retired
          type: boolean
        tray:
          description: The book value.
          title: Tray
          type: integer
          x-unit: cents
        needs_fill:
          title: Needs Fill
          type: boolean
        seats:
          items:
            $ref: '#/components/schemas/SeatAnswer'
          title: Seats
          type: array
        round:
          anyOf:
          - $ref: '#/components/schemas/RoundAnswer'
          - type: 'null'
          description: The current or last one.
        actions:
          description: What the caller may do now.
          items:
            type: string
            enum:
            - open
            - suspend
            - resume
            - roll_shift
            - close
            - request_slip
            - sit
            - open_round
            - wager
            - deal
            - decide
            - enter_cards
            - cancel
            - void
            - acknowledge_award
          title: Actions
          type: array
        play_choices:
          description: For the table's dealer only.
          items:
            $ref: '#/components/schemas/PlayChoice'
          title: Play Choices
          type: array
        unavailable:
          description: The caller's other actions, and why not.
          items:
            $ref: '#/components/schemas/Unavailable'
          title: Unavailable
          type: array
        seconds_to_decide:
          anyOf:
          - type: number
          - type: 'null'
          description: Left on the timer, by the server's clock. Null when no timer
            runs.
          title: Seconds To Decide
      required:
      - code
      - kind
      - status
      - game
      - rule_set
      - rule_set_hash
      - limits
      - decision_seconds
      - hold_awards_above
      - low_tray
      - dealer
      - shift
      - held_round
      - last_event
      - pit
      - jackpot
      - pocket_chips
      - retired
      - tray
      - needs_fill
      - seats
      - round
      - actions
      - play_choices
      - unavailable
      - seconds_to_decide
      title: TableAnswer
      type: object
    TableLimits:
      additionalProperties:
        type: integer
        x-unit: cents
      description: Another game's side bet has limits under its own name, which Crazy
        4's then repeat.
      properties:
        ante_min:
          title: Ante Min
          type: integer
          x-unit: cents
        ante_max:
          title: Ante Max
          type: integer
          x-unit: cents
        queens_up_min:
          title: Queens Up Min
          type: integer
          x-unit: cents
        queens_up_max:
          title: Queens Up Max
          type: integer
          x-unit: cents
        smallest_chip:
          title: Smallest Chip
          type: integer
          x-unit: cents
      required:
      - ante_min
      - ante_max
      - queens_up_min
      - queens_up_max
      - smallest_chip
      title: TableLimits
      type: object
    TableSummary:
      properties:
        code:
          title: Code
          type: string
        kind:
          type: string
          enum:
          - rng
          - live
          - rated
        status:
          type: string
          enum:
          - closed
          - open
          - suspended
        game:
          title: Game
          type: string
        rule_set:
          description: Empty at a rated table, like its hash.
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          $ref: '#/components/schemas/TableLimits'
          description: A rated table's are the Ante's, and 0 if not posted.
        decision_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Hold Awards Above
        low_tray:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Low Tray
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        shift:
          anyOf:
          - $ref: '#/components/schemas/OpenShift'
          - type: 'null'
        held_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round whose award awaits a supervisor.
          title: Held Round
        last_event:
          title: Last Event
          type: integer
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        pocket_chips:
          title: Pocket Chips
          type: boolean
        retired:
          title: Retired
          type: boolean
      required:
      - code
      - kind
      - status
      - game
      - rule_set
      - rule_set_hash
      - limits
      - decision_seconds
      - hold_awards_above
      - low_tray
      - dealer
      - shift
      - held_round
      - last_event
      - pit
      - jackpot
      - pocket_chips
      - retired
      title: TableSummary
      type: object
    TakingBack:
      additionalProperties: false
      examples:
      - cosigner:
          password: their own password
          username: pat
        reason: Keyed on the wrong slip
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - cosigner
      - reason
      title: TakingBack
      type: object
    TerminalAnswer:
      properties:
        name:
          title: Name
          type: string
        table:
          title: Table
          type: string
        active:
          title: Active
          type: boolean
      required:
      - name
      - table
      - active
      title: TerminalAnswer
      type: object
    TerminalCodeAnswer:
      properties:
        name:
          title: Name
          type: string
        table:
          title: Table
          type: string
        code:
          description: Shown only now. It works once.
          title: Code
          type: string
        expires_at:
          format: date-time
          title: Expires At
          type: string
      required:
      - name
      - table
      - code
      - expires_at
      title: TerminalCodeAnswer
      type: object
    Tip:
      additionalProperties: false
      examples:
      - amount: 500
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        amount:
          maximum: 10000000000
          minimum: 1
          title: Amount
          type: integer
          x-unit: cents
      required:
      - amount
      title: Tip
      type: object
    ToDateLine:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        shifts:
          title: Shifts
          type: integer
        uncounted_shifts:
          title: Uncounted Shifts
          type: integer
        rounds:
          title: Rounds
          type: integer
        hands:
          title: Hands
          type: integer
          x-total: sum
        buy_ins:
          title: Buy Ins
          type: integer
          x-total: sum
          x-unit: cents
        drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          title: Drop
        win:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: As counted.
          title: Win
        hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / drop
          title: Hold
        game_win:
          description: The sum of settled bets.
          title: Game Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        over_short:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: win - rated_win - game_win - unrecorded_win. Null for rated
            tables alone.
          title: Over Short
        apportioned:
          description: 'Dealers shared a shift, so its buy-ins, drop, over/short and
            adjustments are estimates: they are divided by hands dealt.'
          title: Apportioned
          type: boolean
        counted:
          $ref: '#/components/schemas/CountedSoFar'
        bets:
          additionalProperties:
            $ref: '#/components/schemas/BetWinAnswer'
          description: Where two games have a bet of the same name, this adds them
            together.
          propertyNames:
            $ref: '#/components/schemas/BetType'
          title: Bets
          type: object
        by_game:
          description: The bets of each game played.
          items:
            $ref: '#/components/schemas/GameBetLine'
          title: By Game
          type: array
        adjustments:
          description: The part of over_short that mispays and corrections explain.
          title: Adjustments
          type: integer
          x-total: sum
          x-unit: cents
        unexplained:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: over_short - adjustments
          title: Unexplained
        unrecorded_win:
          description: Of play that was only written down on paper.
          title: Unrecorded Win
          type: integer
          x-total: sum
          x-unit: cents
        rated_shifts:
          description: They have no game win, theoretical win or over/short.
          title: Rated Shifts
          type: integer
        rated_win:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: Their part of `win`.
          title: Rated Win
        markers_issued:
          title: Markers Issued
          type: integer
          x-total: sum
          x-unit: cents
        markers_repaid:
          title: Markers Repaid
          type: integer
          x-total: sum
          x-unit: cents
        statistical_drop:
          anyOf:
          - type: integer
            x-total: counted
            x-unit: cents
          - type: 'null'
          description: With markers, less cash repaid.
          title: Statistical Drop
        statistical_hold:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: win / statistical_drop
          title: Statistical Hold
        span:
          enum:
          - day
          - month
          - year
          title: Span
          type: string
        changes_to_closed_days:
          description: Posted in the span, to put right the counted win of days that
            had closed. Add it to `win`.
          title: Changes To Closed Days
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - shifts
      - uncounted_shifts
      - rounds
      - hands
      - buy_ins
      - drop
      - win
      - hold
      - game_win
      - theoretical_win
      - over_short
      - apportioned
      - counted
      - bets
      - by_game
      - adjustments
      - unexplained
      - unrecorded_win
      - rated_shifts
      - rated_win
      - markers_issued
      - markers_repaid
      - statistical_drop
      - statistical_hold
      - span
      - changes_to_closed_days
      title: ToDateLine
      type: object
    TopUp:
      additionalProperties: false
      examples:
      - buy_in: 50000
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Who your screen shows in the seat. If it is someone else, 409.
          title: Player
        buy_in:
          default: 0
          description: Cash, which goes into the drop box.
          maximum: 10000000000
          minimum: 0
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          default: 0
          description: Chips brought from elsewhere.
          maximum: 10000000000
          minimum: 0
          title: Chips
          type: integer
          x-unit: cents
      title: TopUp
      type: object
    TransferAnswer:
      properties:
        id:
          title: Id
          type: integer
        table:
          title: Table
          type: string
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        at:
          format: date-time
          title: At
          type: string
        kind:
          type: string
          enum:
          - opening_bank
          - fill
          - credit
          - count_difference
          - drop_pulled
          - cash_in
          - chips_sold
          - chips_brought
          - chips_taken
          - tip
          - stake
          - stake_returned
          - settlement
          - mispay
          - correction
          - amendment
          - unrecorded_play
          - receivable_settled
          - marker_lent
          - marker_cash
          - marker_chips
          - marker_custody
          - jackpot_contribution
          - jackpot_seed
          - jackpot_award
          - award_held
          - award_paid
        source:
          title: Source
          type: string
        destination:
          title: Destination
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        round_number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Round Number
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        bet_type:
          anyOf:
          - $ref: '#/components/schemas/BetType'
          - type: 'null'
        slip_number:
          anyOf:
          - type: integer
          - type: 'null'
          title: Slip Number
        reverses:
          anyOf:
          - type: integer
          - type: 'null'
          description: The transfer that this one undoes.
          title: Reverses
        amends:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a later difference, the entry's event number.
          title: Amends
      required:
      - id
      - table
      - shift
      - gaming_day
      - at
      - kind
      - source
      - destination
      - amount
      - round_number
      - seat
      - bet_type
      - slip_number
      - reverses
      - amends
      title: TransferAnswer
      type: object
    TrayCountRequest:
      additionalProperties: false
      description: The caller and the co-signer are a dealer and a supervisor, in
        either order.
      examples:
      - chips:
        - count: 400
          denomination: 500
        - count: 720
          denomination: 2500
        cosigner:
          password: their own password
          username: dana
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        chips:
          items:
            $ref: '#/components/schemas/ChipLine'
          maxItems: 20
          title: Chips
          type: array
      required:
      - cosigner
      - chips
      title: TrayCountRequest
      type: object
    TrialBalance:
      properties:
        results:
          items:
            $ref: '#/components/schemas/AccountLine'
          title: Results
          type: array
        next:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Next
          x-download: never
        debits:
          title: Debits
          type: integer
          x-total: sum
          x-unit: cents
        credits:
          title: Credits
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - results
      - next
      - debits
      - credits
      title: TrialBalance
      type: object
    Unavailable:
      description: The refusal that an action would meet now.
      properties:
        action:
          type: string
          enum:
          - open
          - suspend
          - resume
          - roll_shift
          - close
          - request_slip
          - sit
          - open_round
          - wager
          - deal
          - decide
          - enter_cards
          - cancel
          - void
          - acknowledge_award
        code:
          title: Code
          type: string
        detail:
          title: Detail
          type: string
      required:
      - action
      - code
      - detail
      title: Unavailable
      type: object
    Void:
      properties:
        reason:
          title: Reason
          type: string
        note:
          anyOf:
          - type: string
          - type: 'null'
          title: Note
        voided_by:
          title: Voided By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        would_be:
          anyOf:
          - $ref: '#/components/schemas/WouldBe'
          - type: 'null'
          description: The result had play gone on.
      required:
      - reason
      - note
      - voided_by
      - approved_by
      - would_be
      title: Void
      type: object
    VoidLine:
      properties:
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          description: With `by=pit`, null is the tables that are in none.
          title: Pit
        from:
          format: date
          title: From
          type: string
        to:
          format: date
          title: To
          type: string
        approver:
          anyOf:
          - type: string
          - type: 'null'
          title: Approver
        voids:
          title: Voids
          type: integer
          x-total: sum
        settled_rounds:
          anyOf:
          - type: integer
          - type: 'null'
          description: All that the dealer dealt in the period.
          title: Settled Rounds
        rate:
          anyOf:
          - type: number
            x-unit: ratio
          - type: 'null'
          description: voids / (voids + settled_rounds)
          title: Rate
        house_would_have_won:
          description: How many of the voids.
          title: House Would Have Won
          type: integer
        house_would_have_lost:
          title: House Would Have Lost
          type: integer
        outcome_unknown:
          description: Voided before the cards were dealt or entered.
          title: Outcome Unknown
          type: integer
        would_be_win:
          description: The house's, over the voids with a known outcome.
          title: Would Be Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - table
      - shift
      - dealer
      - game
      - pit
      - from
      - to
      - approver
      - voids
      - settled_rounds
      - rate
      - house_would_have_won
      - house_would_have_lost
      - outcome_unknown
      - would_be_win
      title: VoidLine
      type: object
    VoidRequest:
      additionalProperties: false
      examples:
      - cosigner:
          password: their own password
          username: dana
        note: Seat 3's card turned over
        reason: exposed_card
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        reason:
          type: string
          enum:
          - misdeal
          - exposed_card
          - shuffler_fault
          - dispute
          - system_fault
          - other
        note:
          anyOf:
          - maxLength: 500
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Note
      required:
      - cosigner
      - reason
      title: VoidRequest
      type: object
    Wagers:
      additionalProperties: false
      examples:
      - wagers:
        - ante: 1000
          queens_up: 1000
          seat: 1
          super_bonus: 1000
      properties:
        wagers:
          items:
            $ref: '#/components/schemas/SeatBets'
          maxItems: 7
          minItems: 1
          title: Wagers
          type: array
      required:
      - wagers
      title: Wagers
      type: object
    WatchAnswer:
      properties:
        behind_since:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Null unless it is running late. Play since then has not been
            read.
          title: Behind Since
      required:
      - behind_since
      title: WatchAnswer
      type: object
    WebhookAnswer:
      properties:
        id:
          title: Id
          type: integer
        url:
          title: Url
          type: string
        kinds:
          items:
            type: string
          title: Kinds
          type: array
        rights:
          items:
            type: string
          title: Rights
          type: array
        status:
          type: string
          enum:
          - active
          - paused
          - stopped
          description: '`stopped` follows a day of failure, or a 410.'
        added_by:
          title: Added By
          type: string
        added_at:
          format: date-time
          title: Added At
          type: string
        position:
          description: All up to here is delivered. A replay takes it as `after`.
          title: Position
          type: string
        behind:
          description: Events past the position, of any kind.
          title: Behind
          type: integer
        failing:
          items:
            $ref: '#/components/schemas/SetbackLine'
          title: Failing
          type: array
        test_waiting:
          title: Test Waiting
          type: boolean
      required:
      - id
      - url
      - kinds
      - rights
      - status
      - added_by
      - added_at
      - position
      - behind
      - failing
      - test_waiting
      title: WebhookAnswer
      type: object
    WebhookChoices:
      properties:
        hosts:
          description: Each with its port, or `*` for any.
          items:
            type: string
          title: Hosts
          type: array
        kinds:
          items:
            $ref: '#/components/schemas/OfferedKind'
          title: Kinds
          type: array
      required:
      - hosts
      - kinds
      title: WebhookChoices
      type: object
    WebhookGone:
      properties:
        id:
          title: Id
          type: integer
      required:
      - id
      title: WebhookGone
      type: object
    WebhookWithSecret:
      properties:
        id:
          title: Id
          type: integer
        url:
          title: Url
          type: string
        kinds:
          items:
            type: string
          title: Kinds
          type: array
        rights:
          items:
            type: string
          title: Rights
          type: array
        status:
          type: string
          enum:
          - active
          - paused
          - stopped
          description: '`stopped` follows a day of failure, or a 410.'
        added_by:
          title: Added By
          type: string
        added_at:
          format: date-time
          title: Added At
          type: string
        position:
          description: All up to here is delivered. A replay takes it as `after`.
          title: Position
          type: string
        behind:
          description: Events past the position, of any kind.
          title: Behind
          type: integer
        failing:
          items:
            $ref: '#/components/schemas/SetbackLine'
          title: Failing
          type: array
        test_waiting:
          title: Test Waiting
          type: boolean
        secret:
          description: Shown only now. A Standard Webhooks library takes it as it
            is.
          title: Secret
          type: string
      required:
      - id
      - url
      - kinds
      - rights
      - status
      - added_by
      - added_at
      - position
      - behind
      - failing
      - test_waiting
      - secret
      title: WebhookWithSecret
      type: object
    WinAgainstChance:
      properties:
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-total: sum
          x-unit: cents
        win_at_best_play:
          description: On the same cards, with no mistake, no award rounded or capped,
            and no envy.
          title: Win At Best Play
          type: integer
          x-unit: cents
        low:
          description: The least `win_at_best_play` that chance explains.
          title: Low
          type: integer
          x-unit: cents
        high:
          title: High
          type: integer
          x-unit: cents
        unlikely:
          description: '`win_at_best_play` is outside the range.'
          title: Unlikely
          type: boolean
      required:
      - win
      - theoretical_win
      - win_at_best_play
      - low
      - high
      - unlikely
      title: WinAgainstChance
      type: object
    WithholdingAnswer:
      description: The note and the reason need `view_players`.
      properties:
        id:
          title: Id
          type: integer
        player:
          title: Player
          type: integer
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        at:
          format: date-time
          title: At
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        held:
          description: The amount, or nothing once it is voided.
          title: Held
          type: integer
          x-total: sum
          x-unit: cents
        note:
          anyOf:
          - type: string
          - type: 'null'
          title: Note
        recorded_by:
          title: Recorded By
          type: string
        voided_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Voided By
        voided_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          title: Voided At
        void_reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Void Reason
      required:
      - id
      - player
      - gaming_day
      - at
      - amount
      - held
      - note
      - recorded_by
      - voided_by
      - voided_at
      - void_reason
      title: WithholdingAnswer
      type: object
    WithholdingVoid:
      additionalProperties: false
      examples:
      - reason: The pit has cleared the match.
      properties:
        reason:
          maxLength: 500
          minLength: 1
          title: Reason
          type: string
      required:
      - reason
      title: WithholdingVoid
      type: object
    WorksheetLine:
      properties:
        gaming_day:
          format: date
          title: Gaming Day
          type: string
        file_by:
          format: date
          title: File By
          type: string
        player:
          title: Player
          type: integer
        card_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Card Number
        cash_in:
          title: Cash In
          type: integer
          x-total: sum
          x-unit: cents
        cash_out:
          title: Cash Out
          type: integer
          x-total: sum
          x-unit: cents
        identity:
          anyOf:
          - type: string
            enum:
            - complete
            - incomplete
            - refused
          - type: 'null'
          description: Null until a check is recorded.
        lacks:
          items:
            type: string
            enum:
            - name
            - date_of_birth
            - address
            - document
            - tax_number
          title: Lacks
          type: array
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        date_of_birth:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Date Of Birth
        address:
          anyOf:
          - type: string
          - type: 'null'
          title: Address
        occupation:
          anyOf:
          - type: string
          - type: 'null'
          title: Occupation
        document:
          anyOf:
          - type: string
          - type: 'null'
          title: Document
        document_issuer:
          anyOf:
          - type: string
          - type: 'null'
          title: Document Issuer
        document_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Document Number
        document_expires_on:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          title: Document Expires On
        tax_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Tax Number
        has_no_tax_number:
          anyOf:
          - type: boolean
          - type: 'null'
          title: Has No Tax Number
        identified_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Identified By
        transactions:
          description: Each with its local time, place and employee.
          items:
            type: string
          title: Transactions
          type: array
      required:
      - gaming_day
      - file_by
      - player
      - card_number
      - cash_in
      - cash_out
      - identity
      - lacks
      - name
      - date_of_birth
      - address
      - occupation
      - document
      - document_issuer
      - document_number
      - document_expires_on
      - tax_number
      - has_no_tax_number
      - identified_by
      - transactions
      title: WorksheetLine
      type: object
    WouldBe:
      properties:
        cards:
          additionalProperties:
            anyOf:
            - items:
                type: string
              type: array
            - additionalProperties:
                items:
                  type: string
                type: array
              type: object
          title: Cards
          type: object
        nets:
          additionalProperties:
            additionalProperties:
              type: integer
              x-unit: cents
            type: object
          title: Nets
          type: object
        win:
          title: Win
          type: integer
          x-total: sum
          x-unit: cents
      required:
      - cards
      - nets
      - win
      title: WouldBe
      type: object
    WrittenLine:
      additionalProperties: false
      description: Only `sat` needs to say who. The others are about whoever was in
        the seat.
      properties:
        player:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Player
        card_number:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9 -]{0,39}$
            type: string
          - type: 'null'
          default: null
          title: Card Number
        description:
          anyOf:
          - maxLength: 120
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Of a new anonymous player.
          title: Description
        at:
          description: When it happened.
          format: date-time
          title: At
          type: string
        what:
          type: string
          enum:
          - sat
          - bought
          - left
        seat:
          maximum: 20
          minimum: 1
          title: Seat
          type: integer
        buy_in:
          default: 0
          description: Cash.
          maximum: 10000000000
          minimum: 0
          title: Buy In
          type: integer
          x-unit: cents
      required:
      - at
      - what
      - seat
      title: WrittenLine
      type: object
    WrittenRecord:
      additionalProperties: false
      description: '`chips` is the tray as it was counted when the system came back,
        at `counted_at`.'
      properties:
        cosigner:
          $ref: '#/components/schemas/Credentials'
          description: A second person, who proves who they are.
        chips:
          items:
            $ref: '#/components/schemas/ChipLine'
          maxItems: 20
          title: Chips
          type: array
        reference:
          description: What the sheet is marked with.
          maxLength: 120
          minLength: 1
          title: Reference
          type: string
        lines:
          items:
            $ref: '#/components/schemas/WrittenLine'
          maxItems: 200
          title: Lines
          type: array
        counted_at:
          format: date-time
          title: Counted At
          type: string
        shift:
          anyOf:
          - maximum: 999999999
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          description: Only for one that began on paper.
          title: Shift
      required:
      - cosigner
      - chips
      - reference
      - lines
      - counted_at
      title: WrittenRecord
      type: object
    AccountMappedData:
      description: It holds for every gaming day that is not yet closed. A null number
        removes the line.
      properties:
        account:
          title: Account
          type: string
        game:
          anyOf:
          - type: string
          - type: 'null'
          title: Game
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
        gl_number:
          anyOf:
          - type: string
          - type: 'null'
          title: Gl Number
        gl_name:
          anyOf:
          - type: string
          - type: 'null'
          title: Gl Name
      required:
      - account
      - game
      - pit
      - gl_number
      - gl_name
      title: AccountMapped
      type: object
    AccountMappedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: account_mapped
          data:
            $ref: '#/components/schemas/AccountMappedData'
    AdjustmentAmendedData:
      description: Of a mispay or a correction.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedNet'
        now:
          $ref: '#/components/schemas/AmendedNet'
        reason:
          title: Reason
          type: string
        method:
          title: Method
          type: string
        bets:
          items:
            $ref: '#/components/schemas/AmendedBet'
          title: Bets
          type: array
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - method
      - bets
      title: AdjustmentAmended
      type: object
    AdjustmentAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: adjustment_amended
          data:
            $ref: '#/components/schemas/AdjustmentAmendedData'
    AlertRaisedData:
      description: In the casino's log if no table raised it.
      properties:
        alert:
          title: Alert
          type: integer
        alert_kind:
          title: Alert Kind
          type: string
      required: []
      title: AlertRaised
      type: object
    AlertRaisedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: alert_raised
          data:
            $ref: '#/components/schemas/AlertRaisedData'
    AlertReviewedData:
      description: '`own` is whether the reviewer made or co-signed what the alert
        reports.'
      properties:
        alert:
          title: Alert
          type: integer
        alert_kind:
          title: Alert Kind
          type: string
        day:
          title: Day
          type: string
        table:
          anyOf:
          - type: string
          - type: 'null'
          title: Table
        own:
          title: Own
          type: boolean
        note:
          anyOf:
          - type: string
          - type: 'null'
          title: Note
      required:
      - alert
      - alert_kind
      - day
      - table
      - own
      - note
      title: AlertReviewed
      type: object
    AlertReviewedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: alert_reviewed
          data:
            $ref: '#/components/schemas/AlertReviewedData'
    AmendedAmount:
      additionalProperties: false
      properties:
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - amount
      title: AmendedAmount
      type: object
    AmendedBet:
      additionalProperties: false
      properties:
        seat:
          title: Seat
          type: integer
        bet_type:
          title: Bet Type
          type: string
        net:
          title: Net
          type: integer
          x-unit: cents
        win:
          title: Win
          type: integer
          x-unit: cents
      required:
      - seat
      - bet_type
      - net
      - win
      title: AmendedBet
      type: object
    AmendedBuyIn:
      additionalProperties: false
      properties:
        buy_in:
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
        player:
          title: Player
          type: integer
      required:
      - buy_in
      - chips
      - player
      title: AmendedBuyIn
      type: object
    AmendedChips:
      additionalProperties: false
      properties:
        amount:
          title: Amount
          type: integer
          x-unit: cents
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
      required:
      - amount
      - chips
      title: AmendedChips
      type: object
    AmendedNet:
      additionalProperties: false
      properties:
        net:
          title: Net
          type: integer
          x-unit: cents
      required:
      - net
      title: AmendedNet
      type: object
    AmendedPayment:
      additionalProperties: false
      properties:
        cash:
          title: Cash
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
      required:
      - cash
      - chips
      title: AmendedPayment
      type: object
    AmendedRating:
      additionalProperties: false
      properties:
        average_bet:
          title: Average Bet
          type: integer
          x-unit: cents
        until:
          anyOf:
          - type: string
          - type: 'null'
          title: Until
      required:
      - average_bet
      - until
      title: AmendedRating
      type: object
    AmendedRound:
      additionalProperties: false
      properties:
        cards:
          $ref: '#/components/schemas/ShownCards'
        stakes:
          additionalProperties:
            additionalProperties:
              type: integer
              x-unit: cents
            type: object
          title: Stakes
          type: object
      required:
      - cards
      - stakes
      title: AmendedRound
      type: object
    Arrangement:
      additionalProperties: false
      description: Where a table's players keep their chips. Left as it is, each seat
        has a stack.
      properties:
        rated:
          default: false
          title: Rated
          type: boolean
        pocket_chips:
          default: false
          title: Pocket Chips
          type: boolean
        second_hands:
          additionalProperties:
            type: integer
          default: {}
          description: By seat, whose stack it uses.
          title: Second Hands
          type: object
      title: Arrangement
      type: object
    AwardAcknowledgedData:
      properties:
        supervisor:
          title: Supervisor
          type: string
      required:
      - supervisor
      title: AwardAcknowledged
      type: object
    AwardAcknowledgedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: award_acknowledged
          data:
            $ref: '#/components/schemas/AwardAcknowledgedData'
    BundleDownloadedData:
      properties:
        day:
          title: Day
          type: string
        manifest_sha256:
          anyOf:
          - type: string
          - type: 'null'
          title: Manifest Sha256
      required:
      - day
      - manifest_sha256
      title: BundleDownloaded
      type: object
    BundleDownloadedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: bundle_downloaded
          data:
            $ref: '#/components/schemas/BundleDownloadedData'
    BundleExportedData:
      properties:
        day:
          title: Day
          type: string
        status:
          title: Status
          type: string
        since:
          anyOf:
          - type: integer
          - type: 'null'
          title: Since
        manifest_sha256:
          title: Manifest Sha256
          type: string
      required:
      - day
      - status
      - since
      - manifest_sha256
      title: BundleExported
      type: object
    BundleExportedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: bundle_exported
          data:
            $ref: '#/components/schemas/BundleExportedData'
    BuyInAmendedData:
      description: Another `player` takes the whole stay in the seat, with all its
        hands and cash.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedBuyIn'
        now:
          $ref: '#/components/schemas/AmendedBuyIn'
        reason:
          title: Reason
          type: string
        seat:
          title: Seat
          type: integer
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - seat
      title: BuyInAmended
      type: object
    BuyInAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: buy_in_amended
          data:
            $ref: '#/components/schemas/BuyInAmendedData'
    BuyInCorrectedData:
      description: '`buy_in` and `chips` are differences from the event whose number
        is `corrects`.'
      properties:
        seat:
          title: Seat
          type: integer
        buy_in:
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
        corrects:
          title: Corrects
          type: integer
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required:
      - seat
      - buy_in
      - chips
      - corrects
      - reason
      - approved_by
      title: BuyInCorrected
      type: object
    BuyInCorrectedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: buy_in_corrected
          data:
            $ref: '#/components/schemas/BuyInCorrectedData'
    CalendarChangedData:
      properties:
        from_day:
          title: From Day
          type: string
        time_zone:
          title: Time Zone
          type: string
        day_cutoff:
          title: Day Cutoff
          type: string
        reason:
          title: Reason
          type: string
      required:
      - from_day
      - time_zone
      - day_cutoff
      - reason
      title: CalendarChanged
      type: object
    CalendarChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: calendar_changed
          data:
            $ref: '#/components/schemas/CalendarChangedData'
    CardEntry:
      additionalProperties: false
      description: A real hand as someone entered it. Seat 0 is the dealer, and a
        later entry corrects this.
      properties:
        seat:
          title: Seat
          type: integer
        cards:
          items:
            type: string
          title: Cards
          type: array
        actor:
          title: Actor
          type: string
        terminal:
          anyOf:
          - type: string
          - type: 'null'
          title: Terminal
        at:
          title: At
          type: string
      required:
      - seat
      - cards
      - actor
      - terminal
      - at
      title: CardEntry
      type: object
    CardsEnteredData:
      description: Whose real cards were entered. Which cards they were is logged
        when the round ends.
      properties:
        dealer:
          title: Dealer
          type: boolean
        seats:
          items:
            type: integer
          title: Seats
          type: array
      required:
      - dealer
      - seats
      title: CardsEntered
      type: object
    CardsEnteredEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: cards_entered
          data:
            $ref: '#/components/schemas/CardsEnteredData'
    CashOutVoidedData:
      properties:
        entry:
          title: Entry
          type: integer
      required:
      - entry
      title: CashOutVoided
      type: object
    CashOutVoidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: cash_out_voided
          data:
            $ref: '#/components/schemas/CashOutVoidedData'
    CashPaidOutData:
      properties:
        entry:
          title: Entry
          type: integer
        player:
          title: Player
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - entry
      - player
      - amount
      title: CashPaidOut
      type: object
    CashPaidOutEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: cash_paid_out
          data:
            $ref: '#/components/schemas/CashPaidOutData'
    ChipsArrangedData:
      description: It follows each opener, and each change, where not every seat has
        a stack of its own.
      properties:
        arrangement:
          $ref: '#/components/schemas/Arrangement'
      required:
      - arrangement
      title: ChipsArranged
      type: object
    ChipsArrangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: chips_arranged
          data:
            $ref: '#/components/schemas/ChipsArrangedData'
    ChipsWithheldData:
      properties:
        withholding:
          title: Withholding
          type: integer
        player:
          title: Player
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - withholding
      - player
      - amount
      title: ChipsWithheld
      type: object
    ChipsWithheldEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: chips_withheld
          data:
            $ref: '#/components/schemas/ChipsWithheldData'
    ClockConfirmedData:
      description: After a long closure. `last_day` is the gaming day of the last
        entry before it.
      properties:
        last_day:
          title: Last Day
          type: string
        reason:
          title: Reason
          type: string
      required:
      - last_day
      - reason
      title: ClockConfirmed
      type: object
    ClockConfirmedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: clock_confirmed
          data:
            $ref: '#/components/schemas/ClockConfirmedData'
    CloserAmendedData:
      description: The tray carries the difference until its next count, which is
        in the next shift.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedChips'
        now:
          $ref: '#/components/schemas/AmendedChips'
        reason:
          title: Reason
          type: string
        next_shift:
          anyOf:
          - $ref: '#/components/schemas/NextShift'
          - type: 'null'
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - next_shift
      title: CloserAmended
      type: object
    CloserAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: closer_amended
          data:
            $ref: '#/components/schemas/CloserAmendedData'
    CorrectionRecordedData:
      description: All that was posted for the bet is reversed, in one transfer for
        each, and then `net` is.
      properties:
        seat:
          title: Seat
          type: integer
        bet_type:
          title: Bet Type
          type: string
        net:
          title: Net
          type: integer
          x-unit: cents
        win:
          title: Win
          type: integer
          x-unit: cents
        method:
          title: Method
          type: string
        reason:
          title: Reason
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required:
      - seat
      - bet_type
      - net
      - win
      - method
      - reason
      - approved_by
      title: CorrectionRecorded
      type: object
    CorrectionRecordedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: correction_recorded
          data:
            $ref: '#/components/schemas/CorrectionRecordedData'
    CreditLineSetData:
      properties:
        player:
          title: Player
          type: integer
        limit:
          title: Limit
          type: integer
          x-unit: cents
      required:
      - player
      - limit
      title: CreditLineSet
      type: object
    CreditLineSetEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: credit_line_set
          data:
            $ref: '#/components/schemas/CreditLineSetData'
    DayClosedData:
      description: '`digests` are of the files of the day''s bundle that no other
        event tells.'
      properties:
        day:
          title: Day
          type: string
        tolerance:
          title: Tolerance
          type: integer
          x-unit: cents
        findings:
          items:
            type: integer
          title: Findings
          type: array
        digests:
          additionalProperties:
            type: string
          title: Digests
          type: object
      required:
      - day
      - tolerance
      - findings
      - digests
      title: DayClosed
      type: object
    DayClosedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: day_closed
          data:
            $ref: '#/components/schemas/DayClosedData'
    DealerAssignedData:
      properties:
        dealer:
          anyOf:
          - type: string
          - type: 'null'
          title: Dealer
      required:
      - dealer
      title: DealerAssigned
      type: object
    DealerAssignedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: dealer_assigned
          data:
            $ref: '#/components/schemas/DealerAssignedData'
    DecisionTakenBackData:
      description: With real cards, before they are all in. The seat decides again.
      properties:
        seat:
          title: Seat
          type: integer
        returned:
          title: Returned
          type: integer
          x-unit: cents
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required:
      - seat
      - returned
      - approved_by
      title: DecisionTakenBack
      type: object
    DecisionTakenBackEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: decision_taken_back
          data:
            $ref: '#/components/schemas/DecisionTakenBackData'
    DecisionsMadeData:
      properties:
        decisions:
          items:
            $ref: '#/components/schemas/LoggedDecision'
          title: Decisions
          type: array
        by_timer:
          title: By Timer
          type: boolean
      required:
      - decisions
      - by_timer
      title: DecisionsMade
      type: object
    DecisionsMadeEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: decisions_made
          data:
            $ref: '#/components/schemas/DecisionsMadeData'
    DropAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedAmount'
        now:
          $ref: '#/components/schemas/AmendedAmount'
        reason:
          title: Reason
          type: string
      required: []
      title: DropAmended
      type: object
    DropAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: drop_amended
          data:
            $ref: '#/components/schemas/DropAmendedData'
    DropCountedData:
      description: The counts are blind, so `drop` and `amounts` are null until the
        drop is agreed.
      properties:
        shift:
          title: Shift
          type: integer
        count:
          title: Count
          type: string
        drop:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Drop
        amounts:
          anyOf:
          - items:
              type: integer
              x-unit: cents
            type: array
          - type: 'null'
          title: Amounts
        reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Reason
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required: []
      title: DropCounted
      type: object
    DropCountedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: drop_counted
          data:
            $ref: '#/components/schemas/DropCountedData'
    ExclusionAddedData:
      properties:
        exclusion:
          title: Exclusion
          type: integer
        player:
          title: Player
          type: integer
      required:
      - exclusion
      - player
      title: ExclusionAdded
      type: object
    ExclusionAddedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: exclusion_added
          data:
            $ref: '#/components/schemas/ExclusionAddedData'
    ExclusionLiftedData:
      properties:
        exclusion:
          title: Exclusion
          type: integer
      required:
      - exclusion
      title: ExclusionLifted
      type: object
    ExclusionLiftedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: exclusion_lifted
          data:
            $ref: '#/components/schemas/ExclusionLiftedData'
    ExclusionsImportedData:
      properties:
        added:
          title: Added
          type: integer
        file_hash:
          title: File Hash
          type: string
      required:
      - added
      - file_hash
      title: ExclusionsImported
      type: object
    ExclusionsImportedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: exclusions_imported
          data:
            $ref: '#/components/schemas/ExclusionsImportedData'
    FindingApprovedData:
      properties:
        finding:
          title: Finding
          type: integer
      required:
      - finding
      title: FindingApproved
      type: object
    FindingApprovedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: finding_approved
          data:
            $ref: '#/components/schemas/FindingApprovedData'
    FindingExplainedData:
      properties:
        finding:
          title: Finding
          type: integer
        text:
          title: Text
          type: string
      required:
      - finding
      - text
      title: FindingExplained
      type: object
    FindingExplainedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: finding_explained
          data:
            $ref: '#/components/schemas/FindingExplainedData'
    FirstPasswordRefusedData:
      description: The actor offered, as a co-signature, a password that its owner
        has yet to replace.
      properties:
        username:
          title: Username
          type: string
      required:
      - username
      title: FirstPasswordRefused
      type: object
    FirstPasswordRefusedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: first_password_refused
          data:
            $ref: '#/components/schemas/FirstPasswordRefusedData'
    HandPayPaidData:
      properties:
        hand_pay:
          title: Hand Pay
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
        method:
          title: Method
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required: []
      title: HandPayPaid
      type: object
    HandPayPaidEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: hand_pay_paid
          data:
            $ref: '#/components/schemas/HandPayPaidData'
    HandPayTakenBackData:
      properties:
        hand_pay:
          title: Hand Pay
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required: []
      title: HandPayTakenBack
      type: object
    HandPayTakenBackEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: hand_pay_taken_back
          data:
            $ref: '#/components/schemas/HandPayTakenBackData'
    HandPayVerifiedData:
      properties:
        hand_pay:
          title: Hand Pay
          type: integer
      required:
      - hand_pay
      title: HandPayVerified
      type: object
    HandPayVerifiedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: hand_pay_verified
          data:
            $ref: '#/components/schemas/HandPayVerifiedData'
    HandPayVoidedData:
      properties:
        hand_pay:
          title: Hand Pay
          type: integer
        seat:
          title: Seat
          type: integer
        from_tray:
          title: From Tray
          type: integer
          x-unit: cents
        from_meter:
          title: From Meter
          type: integer
          x-unit: cents
      required:
      - hand_pay
      - seat
      - from_tray
      - from_meter
      title: HandPayVoided
      type: object
    HandPayVoidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: hand_pay_voided
          data:
            $ref: '#/components/schemas/HandPayVoidedData'
    HandPayWrittenData:
      description: '`from_meter` is the award of event `hit` in the log of `jackpot`.'
      properties:
        hand_pay:
          title: Hand Pay
          type: integer
        seat:
          title: Seat
          type: integer
        from_tray:
          title: From Tray
          type: integer
          x-unit: cents
        from_meter:
          title: From Meter
          type: integer
          x-unit: cents
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        hit:
          anyOf:
          - type: integer
          - type: 'null'
          title: Hit
        reportable:
          title: Reportable
          type: integer
          x-unit: cents
      required:
      - hand_pay
      - seat
      - from_tray
      - from_meter
      - jackpot
      - hit
      - reportable
      title: HandPayWritten
      type: object
    HandPayWrittenEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: hand_pay_written
          data:
            $ref: '#/components/schemas/HandPayWrittenData'
    IdentityCheckWithdrawnData:
      properties:
        check:
          title: Check
          type: integer
      required:
      - check
      title: IdentityCheckWithdrawn
      type: object
    IdentityCheckWithdrawnEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: identity_check_withdrawn
          data:
            $ref: '#/components/schemas/IdentityCheckWithdrawnData'
    IdentityCheckedData:
      properties:
        check:
          title: Check
          type: integer
        player:
          title: Player
          type: integer
      required:
      - check
      - player
      title: IdentityChecked
      type: object
    IdentityCheckedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: identity_checked
          data:
            $ref: '#/components/schemas/IdentityCheckedData'
    JackpotFedData:
      description: By a round's `stakes`, or an amendment's difference, at the jackpot's
        terms of `entry`.
      properties:
        jackpot:
          title: Jackpot
          type: string
        entry:
          title: Entry
          type: integer
        stakes:
          title: Stakes
          type: integer
          x-unit: cents
        contribution_basis_points:
          title: Contribution Basis Points
          type: integer
        reserve_basis_points:
          title: Reserve Basis Points
          type: integer
        feed:
          description: How often a table has fed it, the units, and the reserve's.
          items:
            type: integer
          title: Feed
          type: array
      required:
      - jackpot
      - entry
      - stakes
      - contribution_basis_points
      title: JackpotFed
      type: object
    JackpotFedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_fed
          data:
            $ref: '#/components/schemas/JackpotFedData'
    JackpotHitData:
      properties:
        feeds:
          additionalProperties:
            description: How often a table has fed it, the units, and the reserve's.
            items:
              type: integer
            type: array
          title: Feeds
          type: object
        terms:
          $ref: '#/components/schemas/LoggedTerms'
        meter:
          $ref: '#/components/schemas/LoggedMeter'
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
        table:
          title: Table
          type: string
        cause:
          title: Cause
          type: integer
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        share:
          title: Share
          type: string
        hit:
          $ref: '#/components/schemas/LoggedHit'
      required: []
      title: JackpotHit
      type: object
    JackpotHitEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_hit
          data:
            $ref: '#/components/schemas/JackpotHitData'
    JackpotLinkedData:
      properties:
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          title: Jackpot
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required:
      - jackpot
      - approved_by
      title: JackpotLinked
      type: object
    JackpotLinkedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_linked
          data:
            $ref: '#/components/schemas/JackpotLinkedData'
    JackpotMovedData:
      description: '`units` of players'' money came from the `other` jackpot or, if
        negative, went to it.'
      properties:
        feeds:
          additionalProperties:
            description: How often a table has fed it, the units, and the reserve's.
            items:
              type: integer
            type: array
          title: Feeds
          type: object
        terms:
          $ref: '#/components/schemas/LoggedTerms'
        meter:
          $ref: '#/components/schemas/LoggedMeter'
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
        other:
          anyOf:
          - type: string
          - type: 'null'
          title: Other
        units:
          title: Units
          type: integer
        closes:
          title: Closes
          type: boolean
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required: []
      title: JackpotMoved
      type: object
    JackpotMovedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_moved
          data:
            $ref: '#/components/schemas/JackpotMovedData'
    JackpotRestoredData:
      description: An amendment has undone the hit that was event `undoes` of the
        jackpot `hit_on`.
      properties:
        feeds:
          additionalProperties:
            description: How often a table has fed it, the units, and the reserve's.
            items:
              type: integer
            type: array
          title: Feeds
          type: object
        terms:
          $ref: '#/components/schemas/LoggedTerms'
        meter:
          $ref: '#/components/schemas/LoggedMeter'
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
        table:
          title: Table
          type: string
        cause:
          title: Cause
          type: integer
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        share:
          title: Share
          type: string
        hit:
          $ref: '#/components/schemas/LoggedHit'
        hit_on:
          title: Hit On
          type: string
        undoes:
          title: Undoes
          type: integer
      required: []
      title: JackpotRestored
      type: object
    JackpotRestoredEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_restored
          data:
            $ref: '#/components/schemas/JackpotRestoredData'
    JackpotTermsSetData:
      description: The first opens the jackpot, and needs no second person.
      properties:
        feeds:
          additionalProperties:
            description: How often a table has fed it, the units, and the reserve's.
            items:
              type: integer
            type: array
          title: Feeds
          type: object
        terms:
          $ref: '#/components/schemas/LoggedTerms'
        meter:
          $ref: '#/components/schemas/LoggedMeter'
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
        reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Reason
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        reseeds:
          title: Reseeds
          type: boolean
      required: []
      title: JackpotTermsSet
      type: object
    JackpotTermsSetEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: jackpot_terms_set
          data:
            $ref: '#/components/schemas/JackpotTermsSetData'
    LateWagersPlacedData:
      description: 'Likewise: bets that were on the felt and not keyed. These seats
        decide again.'
      properties:
        wagers:
          items:
            additionalProperties:
              type: integer
            description: '`seat`, and each bet in cents.'
            type: object
          title: Wagers
          type: array
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required:
      - wagers
      - reason
      - approved_by
      title: LateWagersPlaced
      type: object
    LateWagersPlacedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: late_wagers_placed
          data:
            $ref: '#/components/schemas/LateWagersPlacedData'
    LimitsChangedData:
      properties:
        limits:
          additionalProperties:
            type: integer
            x-unit: cents
          description: '`{bet}_min`, `{bet}_max` and `smallest_chip`.'
          title: Limits
          type: object
        spare_seated:
          title: Spare Seated
          type: boolean
      required:
      - limits
      - spare_seated
      title: LimitsChanged
      type: object
    LimitsChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: limits_changed
          data:
            $ref: '#/components/schemas/LimitsChangedData'
    ListImportUndoneData:
      properties:
        list_import:
          title: List Import
          type: integer
      required:
      - list_import
      title: ListImportUndone
      type: object
    ListImportUndoneEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: list_import_undone
          data:
            $ref: '#/components/schemas/ListImportUndoneData'
    ListReplacedData:
      properties:
        list_import:
          title: List Import
          type: integer
        dropped:
          title: Dropped
          type: integer
        file_hash:
          title: File Hash
          type: string
      required:
      - list_import
      - dropped
      - file_hash
      title: ListReplaced
      type: object
    ListReplacedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: list_replaced
          data:
            $ref: '#/components/schemas/ListReplacedData'
    LockOutLiftedData:
      properties:
        source:
          title: Source
          type: string
      required:
      - source
      title: LockOutLifted
      type: object
    LockOutLiftedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: lock_out_lifted
          data:
            $ref: '#/components/schemas/LockOutLiftedData'
    LoggedChips:
      additionalProperties: false
      properties:
        denomination:
          title: Denomination
          type: integer
          x-unit: cents
        count:
          title: Count
          type: integer
      required:
      - denomination
      - count
      title: LoggedChips
      type: object
    LoggedDecision:
      additionalProperties: false
      properties:
        seat:
          title: Seat
          type: integer
        action:
          title: Action
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - seat
      - action
      - amount
      title: LoggedDecision
      type: object
    LoggedHit:
      additionalProperties: false
      properties:
        award:
          title: Award
          type: integer
          x-unit: cents
        seed_won:
          title: Seed Won
          type: integer
          x-unit: cents
        from_reserve:
          title: From Reserve
          type: integer
          x-unit: cents
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
      required:
      - award
      - seed_won
      - from_reserve
      - seeded
      title: LoggedHit
      type: object
    LoggedMeter:
      additionalProperties: false
      properties:
        units:
          title: Units
          type: integer
        reserve_units:
          title: Reserve Units
          type: integer
        seed:
          title: Seed
          type: integer
          x-unit: cents
      required:
      - units
      - reserve_units
      - seed
      title: LoggedMeter
      type: object
    LoggedTerms:
      additionalProperties: false
      properties:
        reset:
          title: Reset
          type: integer
          x-unit: cents
        contribution_basis_points:
          title: Contribution Basis Points
          type: integer
        reserve_basis_points:
          title: Reserve Basis Points
          type: integer
        limit:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Limit
      required:
      - reset
      - contribution_basis_points
      - reserve_basis_points
      - limit
      title: LoggedTerms
      type: object
    MarkerAmendedData:
      description: Another amount was lent. With none, the marker is void.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedAmount'
        now:
          $ref: '#/components/schemas/AmendedAmount'
        reason:
          title: Reason
          type: string
        papers:
          $ref: '#/components/schemas/Papers'
        held_in:
          title: Held In
          type: string
        seat:
          title: Seat
          type: integer
      required: []
      title: MarkerAmended
      type: object
    MarkerAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: marker_amended
          data:
            $ref: '#/components/schemas/MarkerAmendedData'
    MarkerHandedOverData:
      properties:
        marker:
          title: Marker
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
        to_cage:
          title: To Cage
          type: boolean
        supervisor:
          title: Supervisor
          type: string
        cashier:
          title: Cashier
          type: string
      required: []
      title: MarkerHandedOver
      type: object
    MarkerHandedOverEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: marker_handed_over
          data:
            $ref: '#/components/schemas/MarkerHandedOverData'
    MarkerIssuedData:
      description: '`limit` and `owed` are the player''s credit line and debts just
        before it.'
      properties:
        marker:
          title: Marker
          type: integer
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
        approved_by:
          title: Approved By
          type: string
        limit:
          title: Limit
          type: integer
          x-unit: cents
        owed:
          title: Owed
          type: integer
          x-unit: cents
        over_line_reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Over Line Reason
      required:
      - marker
      - seat
      - player
      - amount
      - approved_by
      title: MarkerIssued
      type: object
    MarkerIssuedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: marker_issued
          data:
            $ref: '#/components/schemas/MarkerIssuedData'
    MarkerPaidData:
      description: '`held_in` is the loan''s account, and `seat` is given if the chips
        came from a stack.'
      properties:
        papers:
          $ref: '#/components/schemas/Papers'
        held_in:
          title: Held In
          type: string
        at_cage:
          title: At Cage
          type: boolean
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
        cash:
          title: Cash
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required: []
      title: MarkerPaid
      type: object
    MarkerPaidEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: marker_paid
          data:
            $ref: '#/components/schemas/MarkerPaidData'
    MarkerPaymentAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedPayment'
        now:
          $ref: '#/components/schemas/AmendedPayment'
        reason:
          title: Reason
          type: string
        papers:
          $ref: '#/components/schemas/Papers'
        held_in:
          title: Held In
          type: string
        at_cage:
          title: At Cage
          type: boolean
        seat:
          anyOf:
          - type: integer
          - type: 'null'
          title: Seat
      required: []
      title: MarkerPaymentAmended
      type: object
    MarkerPaymentAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: marker_payment_amended
          data:
            $ref: '#/components/schemas/MarkerPaymentAmendedData'
    MatchDecidedData:
      properties:
        match:
          title: Match
          type: integer
        exclusion:
          title: Exclusion
          type: integer
        player:
          title: Player
          type: integer
        confirmed:
          title: Confirmed
          type: boolean
      required:
      - match
      - exclusion
      - player
      - confirmed
      title: MatchDecided
      type: object
    MatchDecidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: match_decided
          data:
            $ref: '#/components/schemas/MatchDecidedData'
    MatchReopenedData:
      properties:
        match:
          title: Match
          type: integer
      required:
      - match
      title: MatchReopened
      type: object
    MatchReopenedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: match_reopened
          data:
            $ref: '#/components/schemas/MatchReopenedData'
    MergeUndoneData:
      properties:
        player:
          title: Player
          type: integer
        parted_from:
          title: Parted From
          type: integer
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required:
      - player
      - parted_from
      - reason
      - approved_by
      title: MergeUndone
      type: object
    MergeUndoneEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: merge_undone
          data:
            $ref: '#/components/schemas/MergeUndoneData'
    MeterReadData:
      description: At the close of the gaming day `day`.
      properties:
        feeds:
          additionalProperties:
            description: How often a table has fed it, the units, and the reserve's.
            items:
              type: integer
            type: array
          title: Feeds
          type: object
        terms:
          $ref: '#/components/schemas/LoggedTerms'
        meter:
          $ref: '#/components/schemas/LoggedMeter'
        seeded:
          title: Seeded
          type: integer
          x-unit: cents
        day:
          title: Day
          type: string
      required: []
      title: MeterRead
      type: object
    MeterReadEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: meter_read
          data:
            $ref: '#/components/schemas/MeterReadData'
    MispayRecordedData:
      properties:
        seat:
          title: Seat
          type: integer
        bet_type:
          title: Bet Type
          type: string
        net:
          title: Net
          type: integer
          x-unit: cents
        win:
          title: Win
          type: integer
          x-unit: cents
        method:
          title: Method
          type: string
        reason:
          title: Reason
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required:
      - seat
      - bet_type
      - net
      - win
      - method
      - reason
      - approved_by
      title: MispayRecorded
      type: object
    MispayRecordedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: mispay_recorded
          data:
            $ref: '#/components/schemas/MispayRecordedData'
    NamesakeClearedData:
      properties:
        exclusion:
          title: Exclusion
          type: integer
        player:
          title: Player
          type: integer
      required:
      - exclusion
      - player
      title: NamesakeCleared
      type: object
    NamesakeClearedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: namesake_cleared
          data:
            $ref: '#/components/schemas/NamesakeClearedData'
    NextShift:
      additionalProperties: false
      properties:
        day_is_open:
          title: Day Is Open
          type: boolean
        rolled:
          title: Rolled
          type: boolean
        counted_since:
          title: Counted Since
          type: boolean
      required:
      - day_is_open
      - rolled
      - counted_since
      title: NextShift
      type: object
    NoticesChosenData:
      properties:
        channel:
          title: Channel
          type: string
        alert_kinds:
          items:
            type: string
          title: Alert Kinds
          type: array
        report_at:
          anyOf:
          - type: string
          - type: 'null'
          title: Report At
      required:
      - channel
      - alert_kinds
      - report_at
      title: NoticesChosen
      type: object
    NoticesChosenEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: notices_chosen
          data:
            $ref: '#/components/schemas/NoticesChosenData'
    OpenerAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedChips'
        now:
          $ref: '#/components/schemas/AmendedChips'
        reason:
          title: Reason
          type: string
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      title: OpenerAmended
      type: object
    OpenerAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: opener_amended
          data:
            $ref: '#/components/schemas/OpenerAmendedData'
    OptionsChangedData:
      description: It has only the options that were set. Null switches one off.
      properties:
        decision_seconds:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: Decision Seconds
        hold_awards_above:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Hold Awards Above
        low_tray:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          default: null
          title: Low Tray
        pocket_chips:
          default: false
          title: Pocket Chips
          type: boolean
      title: OptionsChanged
      type: object
      required: []
    OptionsChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: options_changed
          data:
            $ref: '#/components/schemas/OptionsChangedData'
    PaperLine:
      additionalProperties: false
      properties:
        at:
          title: At
          type: string
        what:
          title: What
          type: string
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        buy_in:
          title: Buy In
          type: integer
          x-unit: cents
      required:
      - at
      - what
      - seat
      - player
      - buy_in
      title: PaperLine
      type: object
    PaperRecord:
      additionalProperties: false
      properties:
        lines:
          items:
            $ref: '#/components/schemas/PaperLine'
          title: Lines
          type: array
        counted_at:
          title: Counted At
          type: string
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
        unrecorded_win:
          title: Unrecorded Win
          type: integer
          x-unit: cents
      required:
      - lines
      - counted_at
      - chips
      - unrecorded_win
      title: PaperRecord
      type: object
    PaperRecordAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/PaperRecord'
        now:
          $ref: '#/components/schemas/PaperRecord'
        reason:
          title: Reason
          type: string
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      title: PaperRecordAmended
      type: object
    PaperRecordAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: paper_record_amended
          data:
            $ref: '#/components/schemas/PaperRecordAmendedData'
    PaperRecordEnteredData:
      description: What a table wrote down while the system was away. No stack is
        touched by it.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        reference:
          title: Reference
          type: string
        record:
          $ref: '#/components/schemas/PaperRecord'
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - reference
      - record
      title: PaperRecordEntered
      type: object
    PaperRecordEnteredEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: paper_record_entered
          data:
            $ref: '#/components/schemas/PaperRecordEnteredData'
    PaperSlipEnteredData:
      description: Its chips moved in the shift of `signed_at`.
      properties:
        slip:
          title: Slip
          type: integer
        slip_kind:
          title: Slip Kind
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
        reference:
          title: Reference
          type: string
        signed_at:
          title: Signed At
          type: string
        signers:
          additionalProperties:
            type: string
          title: Signers
          type: object
        approved_by:
          title: Approved By
          type: string
      required:
      - slip
      - slip_kind
      - amount
      - chips
      - reference
      - signed_at
      - signers
      - approved_by
      title: PaperSlipEntered
      type: object
    PaperSlipEnteredEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: paper_slip_entered
          data:
            $ref: '#/components/schemas/PaperSlipEnteredData'
    Papers:
      additionalProperties: false
      description: A loan's latest `marker`, on which `owed` stood, gives way to `new_marker`
        for the `rest`.
      properties:
        marker:
          title: Marker
          type: integer
        owed:
          title: Owed
          type: integer
          x-unit: cents
        new_marker:
          anyOf:
          - type: integer
          - type: 'null'
          title: New Marker
        rest:
          title: Rest
          type: integer
          x-unit: cents
      required:
      - marker
      - owed
      - new_marker
      - rest
      title: Papers
      type: object
    PasswordChangeOrderedData:
      description: It lasts until the person's next `staff_changed` with `password_changed`.
      properties:
        username:
          title: Username
          type: string
      required:
      - username
      title: PasswordChangeOrdered
      type: object
    PasswordChangeOrderedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: password_change_ordered
          data:
            $ref: '#/components/schemas/PasswordChangeOrderedData'
    PasswordRefusedData:
      description: '`username` is null if there is no such person.'
      properties:
        username:
          anyOf:
          - type: string
          - type: 'null'
          title: Username
        address:
          title: Address
          type: string
        locked_out:
          title: Locked Out
          type: boolean
      required:
      - username
      - address
      - locked_out
      title: PasswordRefused
      type: object
    PasswordRefusedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: password_refused
          data:
            $ref: '#/components/schemas/PasswordRefusedData'
    PlayCutData:
      description: The part of a Play bet that the hand turned out not to allow goes
        back.
      properties:
        seat:
          title: Seat
          type: integer
        returned:
          title: Returned
          type: integer
          x-unit: cents
      required:
      - seat
      - returned
      title: PlayCut
      type: object
    PlayCutEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: play_cut
          data:
            $ref: '#/components/schemas/PlayCutData'
    PlayerAmendedData:
      description: '`fields` names the details that changed, and never gives them.'
      properties:
        player:
          title: Player
          type: integer
        fields:
          items:
            type: string
          title: Fields
          type: array
      required:
      - player
      - fields
      title: PlayerAmended
      type: object
    PlayerAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: player_amended
          data:
            $ref: '#/components/schemas/PlayerAmendedData'
    PlayerEnrolledData:
      properties:
        player:
          title: Player
          type: integer
      required:
      - player
      title: PlayerEnrolled
      type: object
    PlayerEnrolledEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: player_enrolled
          data:
            $ref: '#/components/schemas/PlayerEnrolledData'
    PlayerLeftData:
      properties:
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        chips:
          title: Chips
          type: integer
          x-unit: cents
      required:
      - seat
      - player
      - chips
      title: PlayerLeft
      type: object
    PlayerLeftEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: player_left
          data:
            $ref: '#/components/schemas/PlayerLeftData'
    PlayerMovedData:
      description: It follows the `player_seated` of someone who came from another
        seat.
      properties:
        seat:
          title: Seat
          type: integer
        from_table:
          title: From Table
          type: string
        from_seat:
          title: From Seat
          type: integer
      required:
      - seat
      - from_table
      - from_seat
      title: PlayerMoved
      type: object
    PlayerMovedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: player_moved
          data:
            $ref: '#/components/schemas/PlayerMovedData'
    PlayerSeatedData:
      properties:
        seat:
          title: Seat
          type: integer
        buy_in:
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
        player:
          title: Player
          type: integer
      required:
      - seat
      - buy_in
      - chips
      - player
      title: PlayerSeated
      type: object
    PlayerSeatedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: player_seated
          data:
            $ref: '#/components/schemas/PlayerSeatedData'
    PlayersMergedData:
      properties:
        player:
          title: Player
          type: integer
        into:
          title: Into
          type: integer
      required:
      - player
      - into
      title: PlayersMerged
      type: object
    PlayersMergedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: players_merged
          data:
            $ref: '#/components/schemas/PlayersMergedData'
    RatedGameChosenData:
      properties:
        game:
          title: Game
          type: string
      required:
      - game
      title: RatedGameChosen
      type: object
    RatedGameChosenEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rated_game_chosen
          data:
            $ref: '#/components/schemas/RatedGameChosenData'
    RatedGameSetData:
      properties:
        game:
          title: Game
          type: string
        label:
          title: Label
          type: string
        edge_basis_points:
          title: Edge Basis Points
          type: integer
        decisions_per_hour:
          title: Decisions Per Hour
          type: integer
        seats:
          title: Seats
          type: integer
        offered:
          title: Offered
          type: boolean
      required:
      - game
      - label
      - edge_basis_points
      - decisions_per_hour
      - seats
      - offered
      title: RatedGameSet
      type: object
    RatedGameSetEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rated_game_set
          data:
            $ref: '#/components/schemas/RatedGameSetData'
    RatingAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedRating'
        now:
          $ref: '#/components/schemas/AmendedRating'
        reason:
          title: Reason
          type: string
        seat:
          title: Seat
          type: integer
      required: []
      title: RatingAmended
      type: object
    RatingAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rating_amended
          data:
            $ref: '#/components/schemas/RatingAmendedData'
    RatingFinishedData:
      properties:
        rating:
          title: Rating
          type: string
        day:
          title: Day
          type: string
        table:
          title: Table
          type: string
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        started_at:
          title: Started At
          type: string
        ended_at:
          title: Ended At
          type: string
        seconds:
          title: Seconds
          type: integer
        hands:
          title: Hands
          type: integer
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Average Bet
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-unit: cents
        basis:
          title: Basis
          type: string
      required:
      - rating
      - day
      - table
      - seat
      - player
      - started_at
      - ended_at
      - seconds
      - hands
      - average_bet
      - theoretical_win
      - basis
      title: RatingFinished
      type: object
    RatingFinishedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rating_finished
          data:
            $ref: '#/components/schemas/RatingFinishedData'
    RatingNotedData:
      description: A supervisor's estimate, which holds from `since`. An `average_bet`
        of 0 is a pause.
      properties:
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        average_bet:
          title: Average Bet
          type: integer
          x-unit: cents
        since:
          title: Since
          type: string
        mistyped:
          title: Mistyped
          type: boolean
        edge_basis_points:
          title: Edge Basis Points
          type: integer
        decisions_per_hour:
          title: Decisions Per Hour
          type: integer
      required: []
      title: RatingNoted
      type: object
    RatingNotedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rating_noted
          data:
            $ref: '#/components/schemas/RatingNotedData'
    RatingRevisedData:
      description: It replaces all that was said of its `rating`. One that is `withdrawn`
        is worth nothing.
      properties:
        rating:
          title: Rating
          type: string
        day:
          title: Day
          type: string
        table:
          title: Table
          type: string
        seat:
          title: Seat
          type: integer
        player:
          title: Player
          type: integer
        started_at:
          title: Started At
          type: string
        ended_at:
          title: Ended At
          type: string
        seconds:
          title: Seconds
          type: integer
        hands:
          title: Hands
          type: integer
        average_bet:
          anyOf:
          - type: integer
            x-unit: cents
          - type: 'null'
          title: Average Bet
        theoretical_win:
          title: Theoretical Win
          type: integer
          x-unit: cents
        basis:
          title: Basis
          type: string
        revision:
          title: Revision
          type: integer
        withdrawn:
          title: Withdrawn
          type: boolean
      required:
      - rating
      - day
      - table
      - seat
      - player
      - started_at
      - ended_at
      - seconds
      - hands
      - average_bet
      - theoretical_win
      - basis
      - revision
      - withdrawn
      title: RatingRevised
      type: object
    RatingRevisedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rating_revised
          data:
            $ref: '#/components/schemas/RatingRevisedData'
    ReceivableAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedAmount'
        now:
          $ref: '#/components/schemas/AmendedAmount'
        reason:
          title: Reason
          type: string
        seat:
          title: Seat
          type: integer
        bet_type:
          title: Bet Type
          type: string
        how:
          title: How
          type: string
      required: []
      title: ReceivableAmended
      type: object
    ReceivableAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: receivable_amended
          data:
            $ref: '#/components/schemas/ReceivableAmendedData'
    ReceivableSettledData:
      description: '`how` is `collected`, `paid` or `written_off`. The event''s round
        is the bet''s.'
      properties:
        receivable:
          title: Receivable
          type: integer
        seat:
          title: Seat
          type: integer
        bet_type:
          title: Bet Type
          type: string
        how:
          title: How
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Reason
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
      required: []
      title: ReceivableSettled
      type: object
    ReceivableSettledEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: receivable_settled
          data:
            $ref: '#/components/schemas/ReceivableSettledData'
    RetirementChangedData:
      properties:
        retired:
          title: Retired
          type: boolean
      required:
      - retired
      title: RetirementChanged
      type: object
    RetirementChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: retirement_changed
          data:
            $ref: '#/components/schemas/RetirementChangedData'
    RoundAmendedData:
      description: The engine has settled the true cards and stakes. Bets put right
        by hand stay as they are.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedRound'
        now:
          $ref: '#/components/schemas/AmendedRound'
        reason:
          title: Reason
          type: string
        method:
          title: Method
          type: string
        bets:
          items:
            $ref: '#/components/schemas/AmendedBet'
          title: Bets
          type: array
        rule_set_hash:
          title: Rule Set Hash
          type: string
        smallest_chip:
          title: Smallest Chip
          type: integer
          x-unit: cents
        held:
          additionalProperties:
            type: integer
            x-unit: cents
          default: {}
          description: By seat, more winnings paid by hand.
          title: Held
          type: object
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - method
      - bets
      - rule_set_hash
      - smallest_chip
      title: RoundAmended
      type: object
    RoundAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: round_amended
          data:
            $ref: '#/components/schemas/RoundAmendedData'
    RoundDealtData:
      properties:
        client_seed:
          anyOf:
          - type: string
          - type: 'null'
          title: Client Seed
        seats:
          items:
            type: integer
          title: Seats
          type: array
      required:
      - client_seed
      - seats
      title: RoundDealt
      type: object
    RoundDealtEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: round_dealt
          data:
            $ref: '#/components/schemas/RoundDealtData'
    RoundOpenedData:
      description: '`commitment` and `shuffle_version` are null with real cards.'
      properties:
        commitment:
          anyOf:
          - type: string
          - type: 'null'
          title: Commitment
        shuffle_version:
          anyOf:
          - type: string
          - type: 'null'
          title: Shuffle Version
        rule_set_hash:
          title: Rule Set Hash
          type: string
        limits:
          additionalProperties:
            type: integer
            x-unit: cents
          description: '`{bet}_min`, `{bet}_max` and `smallest_chip`.'
          title: Limits
          type: object
        jackpot:
          anyOf:
          - type: string
          - type: 'null'
          default: null
          title: Jackpot
      required:
      - commitment
      - shuffle_version
      - rule_set_hash
      - limits
      title: RoundOpened
      type: object
    RoundOpenedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: round_opened
          data:
            $ref: '#/components/schemas/RoundOpenedData'
    RoundSettledData:
      properties:
        seed:
          anyOf:
          - type: string
          - type: 'null'
          title: Seed
        entries:
          items:
            $ref: '#/components/schemas/CardEntry'
          title: Entries
          type: array
        cards:
          $ref: '#/components/schemas/ShownCards'
        nets:
          additionalProperties:
            additionalProperties:
              type: integer
              x-unit: cents
            type: object
          title: Nets
          type: object
      required:
      - seed
      - entries
      - cards
      - nets
      title: RoundSettled
      type: object
    RoundSettledEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: round_settled
          data:
            $ref: '#/components/schemas/RoundSettledData'
    RoundVoidedData:
      properties:
        seed:
          anyOf:
          - type: string
          - type: 'null'
          title: Seed
        entries:
          items:
            $ref: '#/components/schemas/CardEntry'
          title: Entries
          type: array
        reason:
          title: Reason
          type: string
        note:
          anyOf:
          - type: string
          - type: 'null'
          title: Note
        voided_by:
          title: Voided By
          type: string
        approved_by:
          anyOf:
          - type: string
          - type: 'null'
          title: Approved By
        would_be:
          anyOf:
          - $ref: '#/components/schemas/UnplayedResult'
          - type: 'null'
      required:
      - seed
      - entries
      - reason
      - note
      - voided_by
      - approved_by
      title: RoundVoided
      type: object
    RoundVoidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: round_voided
          data:
            $ref: '#/components/schemas/RoundVoidedData'
    RuleSetChangedData:
      properties:
        rule_set:
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        override_reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Override Reason
      required:
      - rule_set
      - rule_set_hash
      title: RuleSetChanged
      type: object
    RuleSetChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rule_set_changed
          data:
            $ref: '#/components/schemas/RuleSetChangedData'
    RuleSetOverriddenData:
      properties:
        table:
          title: Table
          type: string
        rule_set:
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
        reason:
          anyOf:
          - type: string
          - type: 'null'
          title: Reason
        objections:
          items:
            type: string
          title: Objections
          type: array
      required:
      - table
      - rule_set
      - rule_set_hash
      - reason
      - objections
      title: RuleSetOverridden
      type: object
    RuleSetOverriddenEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rule_set_overridden
          data:
            $ref: '#/components/schemas/RuleSetOverriddenData'
    RuleSetUploadedData:
      properties:
        rule_set:
          title: Rule Set
          type: string
        rule_set_hash:
          title: Rule Set Hash
          type: string
      required:
      - rule_set
      - rule_set_hash
      title: RuleSetUploaded
      type: object
    RuleSetUploadedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: rule_set_uploaded
          data:
            $ref: '#/components/schemas/RuleSetUploadedData'
    SealKeyLostData:
      properties:
        unopened:
          title: Unopened
          type: integer
      required:
      - unopened
      title: SealKeyLost
      type: object
    SealKeyLostEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: seal_key_lost
          data:
            $ref: '#/components/schemas/SealKeyLostData'
    SecretLostData:
      description: No key opens the round's seed or entered cards, so it is about
        to be voided without them.
      properties: {}
      title: SecretLost
      type: object
      required: []
    SecretLostEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: secret_lost
          data:
            $ref: '#/components/schemas/SecretLostData'
    ServiceKeyIssuedData:
      properties:
        name:
          title: Name
          type: string
        rights:
          items:
            type: string
          title: Rights
          type: array
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
          title: Expires At
      required:
      - name
      - rights
      - expires_at
      title: ServiceKeyIssued
      type: object
    ServiceKeyIssuedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: service_key_issued
          data:
            $ref: '#/components/schemas/ServiceKeyIssuedData'
    ServiceKeyRevokedData:
      properties:
        name:
          title: Name
          type: string
      required:
      - name
      title: ServiceKeyRevoked
      type: object
    ServiceKeyRevokedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: service_key_revoked
          data:
            $ref: '#/components/schemas/ServiceKeyRevokedData'
    ServiceKeyRotatedData:
      description: '`overlap_ends_at` is null if the earlier secrets stopped at once.'
      properties:
        name:
          title: Name
          type: string
        overlap_ends_at:
          anyOf:
          - type: string
          - type: 'null'
          title: Overlap Ends At
        expires_at:
          anyOf:
          - type: string
          - type: 'null'
          title: Expires At
      required:
      - name
      - overlap_ends_at
      - expires_at
      title: ServiceKeyRotated
      type: object
    ServiceKeyRotatedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: service_key_rotated
          data:
            $ref: '#/components/schemas/ServiceKeyRotatedData'
    ShiftClosedData:
      properties:
        shift:
          title: Shift
          type: integer
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
        amount:
          title: Amount
          type: integer
          x-unit: cents
        difference:
          title: Difference
          type: integer
          x-unit: cents
        dealer:
          title: Dealer
          type: string
        supervisor:
          title: Supervisor
          type: string
      required:
      - shift
      - chips
      - amount
      - dealer
      - supervisor
      title: ShiftClosed
      type: object
    ShiftClosedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: shift_closed
          data:
            $ref: '#/components/schemas/ShiftClosedData'
    ShiftNamedData:
      properties:
        shift:
          title: Shift
          type: integer
        name:
          title: Name
          type: string
      required:
      - shift
      - name
      title: ShiftNamed
      type: object
    ShiftNamedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: shift_named
          data:
            $ref: '#/components/schemas/ShiftNamedData'
    ShiftOpenedData:
      properties:
        shift:
          title: Shift
          type: integer
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
        amount:
          title: Amount
          type: integer
          x-unit: cents
        difference:
          title: Difference
          type: integer
          x-unit: cents
        dealer:
          title: Dealer
          type: string
        supervisor:
          title: Supervisor
          type: string
      required:
      - shift
      - chips
      - amount
      - dealer
      - supervisor
      title: ShiftOpened
      type: object
    ShiftOpenedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: shift_opened
          data:
            $ref: '#/components/schemas/ShiftOpenedData'
    ShownCards:
      additionalProperties: false
      properties:
        dealer:
          items:
            type: string
          title: Dealer
          type: array
        hands:
          additionalProperties:
            items:
              type: string
            type: array
          title: Hands
          type: object
      required:
      - dealer
      - hands
      title: ShownCards
      type: object
    SignKeyIssuedData:
      properties:
        jackpot:
          title: Jackpot
          type: string
      required:
      - jackpot
      title: SignKeyIssued
      type: object
    SignKeyIssuedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: sign_key_issued
          data:
            $ref: '#/components/schemas/SignKeyIssuedData'
    SignedInData:
      properties: {}
      title: SignedIn
      type: object
    SignedInEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: signed_in
          data:
            $ref: '#/components/schemas/SignedInData'
    SignedOutData:
      properties: {}
      title: SignedOut
      type: object
    SignedOutEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: signed_out
          data:
            $ref: '#/components/schemas/SignedOutData'
    SigningKeyChangedData:
      description: These are the public keys.
      properties:
        old:
          title: Old
          type: string
        new:
          title: New
          type: string
      required:
      - old
      - new
      title: SigningKeyChanged
      type: object
    SigningKeyChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: signing_key_changed
          data:
            $ref: '#/components/schemas/SigningKeyChangedData'
    SlipAmendedData:
      description: Other chips arrived than the slip lists.
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedChips'
        now:
          $ref: '#/components/schemas/AmendedChips'
        reason:
          title: Reason
          type: string
        slip:
          title: Slip
          type: integer
        slip_kind:
          title: Slip Kind
          type: string
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - slip
      - slip_kind
      title: SlipAmended
      type: object
    SlipAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: slip_amended
          data:
            $ref: '#/components/schemas/SlipAmendedData'
    SlipRequestedData:
      properties:
        slip:
          title: Slip
          type: integer
        slip_kind:
          title: Slip Kind
          type: string
        amount:
          title: Amount
          type: integer
          x-unit: cents
        chips:
          items:
            $ref: '#/components/schemas/LoggedChips'
          title: Chips
          type: array
      required:
      - slip
      - slip_kind
      - amount
      - chips
      title: SlipRequested
      type: object
    SlipRequestedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: slip_requested
          data:
            $ref: '#/components/schemas/SlipRequestedData'
    SlipSignedData:
      description: The chips move once the dealer and the supervisor have both signed.
      properties:
        slip:
          title: Slip
          type: integer
        capacity:
          title: Capacity
          type: string
        signer:
          title: Signer
          type: string
        status:
          title: Status
          type: string
      required:
      - slip
      - capacity
      - signer
      - status
      title: SlipSigned
      type: object
    SlipSignedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: slip_signed
          data:
            $ref: '#/components/schemas/SlipSignedData'
    SlipVoidedData:
      properties:
        slip:
          title: Slip
          type: integer
        reason:
          title: Reason
          type: string
        approved_by:
          title: Approved By
          type: string
      required:
      - slip
      - reason
      - approved_by
      title: SlipVoided
      type: object
    SlipVoidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: slip_voided
          data:
            $ref: '#/components/schemas/SlipVoidedData'
    StackToppedUpData:
      properties:
        seat:
          title: Seat
          type: integer
        buy_in:
          title: Buy In
          type: integer
          x-unit: cents
        chips:
          title: Chips
          type: integer
          x-unit: cents
      required:
      - seat
      - buy_in
      - chips
      title: StackToppedUp
      type: object
    StackToppedUpEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: stack_topped_up
          data:
            $ref: '#/components/schemas/StackToppedUpData'
    StaffChangedData:
      properties:
        username:
          title: Username
          type: string
        role:
          title: Role
          type: string
        active:
          title: Active
          type: boolean
        password_changed:
          title: Password Changed
          type: boolean
      required:
      - username
      - role
      - active
      - password_changed
      title: StaffChanged
      type: object
    StaffChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: staff_changed
          data:
            $ref: '#/components/schemas/StaffChangedData'
    StaffHiredData:
      properties:
        username:
          title: Username
          type: string
        role:
          title: Role
          type: string
      required:
      - username
      - role
      title: StaffHired
      type: object
    StaffHiredEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: staff_hired
          data:
            $ref: '#/components/schemas/StaffHiredData'
    StatusChangedData:
      properties:
        status:
          title: Status
          type: string
      required:
      - status
      title: StatusChanged
      type: object
    StatusChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: status_changed
          data:
            $ref: '#/components/schemas/StatusChangedData'
    TableCreatedData:
      properties:
        table_kind:
          title: Table Kind
          type: string
        seats:
          title: Seats
          type: integer
        limits:
          additionalProperties:
            type: integer
            x-unit: cents
          description: '`{bet}_min`, `{bet}_max` and `smallest_chip`.'
          title: Limits
          type: object
      required:
      - table_kind
      - seats
      - limits
      title: TableCreated
      type: object
    TableCreatedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: table_created
          data:
            $ref: '#/components/schemas/TableCreatedData'
    TablePlacedData:
      description: Reports count the table in this pit from the start of the event's
        gaming day.
      properties:
        pit:
          anyOf:
          - type: string
          - type: 'null'
          title: Pit
      required:
      - pit
      title: TablePlaced
      type: object
    TablePlacedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: table_placed
          data:
            $ref: '#/components/schemas/TablePlacedData'
    TerminalChangedData:
      properties:
        name:
          title: Name
          type: string
        active:
          title: Active
          type: boolean
      required:
      - name
      - active
      title: TerminalChanged
      type: object
    TerminalChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_changed
          data:
            $ref: '#/components/schemas/TerminalChangedData'
    TerminalCodeIssuedData:
      properties:
        name:
          title: Name
          type: string
      required:
      - name
      title: TerminalCodeIssued
      type: object
    TerminalCodeIssuedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_code_issued
          data:
            $ref: '#/components/schemas/TerminalCodeIssuedData'
    TerminalCodeRefusedData:
      description: '`name` is null if the code is no terminal''s. Otherwise it was
        used, or had expired.'
      properties:
        name:
          anyOf:
          - type: string
          - type: 'null'
          title: Name
        address:
          title: Address
          type: string
      required:
      - name
      - address
      title: TerminalCodeRefused
      type: object
    TerminalCodeRefusedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_code_refused
          data:
            $ref: '#/components/schemas/TerminalCodeRefusedData'
    TerminalCodeUsedData:
      description: The terminal has a new key, and its earlier sign-ins have ended.
      properties:
        name:
          title: Name
          type: string
        address:
          title: Address
          type: string
      required:
      - name
      - address
      title: TerminalCodeUsed
      type: object
    TerminalCodeUsedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_code_used
          data:
            $ref: '#/components/schemas/TerminalCodeUsedData'
    TerminalEnrolledData:
      properties:
        name:
          title: Name
          type: string
        table:
          title: Table
          type: string
      required:
      - name
      - table
      title: TerminalEnrolled
      type: object
    TerminalEnrolledEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_enrolled
          data:
            $ref: '#/components/schemas/TerminalEnrolledData'
    TerminalKeyReissuedData:
      properties:
        name:
          title: Name
          type: string
      required:
      - name
      title: TerminalKeyReissued
      type: object
    TerminalKeyReissuedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_key_reissued
          data:
            $ref: '#/components/schemas/TerminalKeyReissuedData'
    TerminalRefusedData:
      description: The password was right, and the terminal missing or unknown.
      properties:
        code:
          title: Code
          type: string
      required:
      - code
      title: TerminalRefused
      type: object
    TerminalRefusedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: terminal_refused
          data:
            $ref: '#/components/schemas/TerminalRefusedData'
    TipAmendedData:
      properties:
        shift:
          anyOf:
          - type: integer
          - type: 'null'
          title: Shift
        day_is_open:
          title: Day Is Open
          type: boolean
        from_day:
          title: From Day
          type: string
        counted:
          title: Counted
          type: boolean
        seated:
          items:
            type: integer
          title: Seated
          type: array
        approved_by:
          title: Approved By
          type: string
        arrangement:
          $ref: '#/components/schemas/Arrangement'
          default:
            rated: false
            pocket_chips: false
            second_hands: {}
        event:
          title: Event
          type: integer
        day:
          title: Day
          type: string
        was:
          $ref: '#/components/schemas/AmendedAmount'
        now:
          $ref: '#/components/schemas/AmendedAmount'
        reason:
          title: Reason
          type: string
        seat:
          title: Seat
          type: integer
      required:
      - shift
      - day_is_open
      - from_day
      - counted
      - seated
      - approved_by
      - event
      - day
      - was
      - now
      - reason
      - seat
      title: TipAmended
      type: object
    TipAmendedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: tip_amended
          data:
            $ref: '#/components/schemas/TipAmendedData'
    TipGivenData:
      properties:
        seat:
          title: Seat
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - seat
      - amount
      title: TipGiven
      type: object
    TipGivenEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: tip_given
          data:
            $ref: '#/components/schemas/TipGivenData'
    TokensRevokedData:
      properties:
        username:
          title: Username
          type: string
      required:
      - username
      title: TokensRevoked
      type: object
    TokensRevokedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: tokens_revoked
          data:
            $ref: '#/components/schemas/TokensRevokedData'
    TypedEvent:
      description: An `EventAnswer` by its kind. What a dealer may not see is optional.
      oneOf:
      - $ref: '#/components/schemas/TableCreatedEvent'
      - $ref: '#/components/schemas/RatedGameChosenEvent'
      - $ref: '#/components/schemas/TablePlacedEvent'
      - $ref: '#/components/schemas/RetirementChangedEvent'
      - $ref: '#/components/schemas/OptionsChangedEvent'
      - $ref: '#/components/schemas/LimitsChangedEvent'
      - $ref: '#/components/schemas/RuleSetChangedEvent'
      - $ref: '#/components/schemas/DealerAssignedEvent'
      - $ref: '#/components/schemas/StatusChangedEvent'
      - $ref: '#/components/schemas/AlertRaisedEvent'
      - $ref: '#/components/schemas/ShiftOpenedEvent'
      - $ref: '#/components/schemas/ShiftClosedEvent'
      - $ref: '#/components/schemas/ShiftNamedEvent'
      - $ref: '#/components/schemas/DropCountedEvent'
      - $ref: '#/components/schemas/SlipRequestedEvent'
      - $ref: '#/components/schemas/SlipSignedEvent'
      - $ref: '#/components/schemas/PaperSlipEnteredEvent'
      - $ref: '#/components/schemas/SlipVoidedEvent'
      - $ref: '#/components/schemas/PlayerSeatedEvent'
      - $ref: '#/components/schemas/StackToppedUpEvent'
      - $ref: '#/components/schemas/BuyInCorrectedEvent'
      - $ref: '#/components/schemas/TipGivenEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/ChipsArrangedEvent'
      - $ref: '#/components/schemas/PlayerMovedEvent'
      - $ref: '#/components/schemas/RatingNotedEvent'
      - $ref: '#/components/schemas/RoundOpenedEvent'
      - $ref: '#/components/schemas/WagersPlacedEvent'
      - $ref: '#/components/schemas/RoundDealtEvent'
      - $ref: '#/components/schemas/DecisionsMadeEvent'
      - $ref: '#/components/schemas/DecisionTakenBackEvent'
      - $ref: '#/components/schemas/LateWagersPlacedEvent'
      - $ref: '#/components/schemas/CardsEnteredEvent'
      - $ref: '#/components/schemas/PlayCutEvent'
      - $ref: '#/components/schemas/SecretLostEvent'
      - $ref: '#/components/schemas/RoundSettledEvent'
      - $ref: '#/components/schemas/RoundVoidedEvent'
      - $ref: '#/components/schemas/AwardAcknowledgedEvent'
      - $ref: '#/components/schemas/MispayRecordedEvent'
      - $ref: '#/components/schemas/CorrectionRecordedEvent'
      - $ref: '#/components/schemas/BuyInAmendedEvent'
      - $ref: '#/components/schemas/TipAmendedEvent'
      - $ref: '#/components/schemas/RatingAmendedEvent'
      - $ref: '#/components/schemas/OpenerAmendedEvent'
      - $ref: '#/components/schemas/CloserAmendedEvent'
      - $ref: '#/components/schemas/DropAmendedEvent'
      - $ref: '#/components/schemas/SlipAmendedEvent'
      - $ref: '#/components/schemas/RoundAmendedEvent'
      - $ref: '#/components/schemas/AdjustmentAmendedEvent'
      - $ref: '#/components/schemas/ReceivableSettledEvent'
      - $ref: '#/components/schemas/ReceivableAmendedEvent'
      - $ref: '#/components/schemas/PaperRecordEnteredEvent'
      - $ref: '#/components/schemas/PaperRecordAmendedEvent'
      - $ref: '#/components/schemas/CreditLineSetEvent'
      - $ref: '#/components/schemas/MarkerIssuedEvent'
      - $ref: '#/components/schemas/MarkerPaidEvent'
      - $ref: '#/components/schemas/MarkerHandedOverEvent'
      - $ref: '#/components/schemas/MarkerAmendedEvent'
      - $ref: '#/components/schemas/MarkerPaymentAmendedEvent'
      - $ref: '#/components/schemas/JackpotTermsSetEvent'
      - $ref: '#/components/schemas/JackpotHitEvent'
      - $ref: '#/components/schemas/JackpotRestoredEvent'
      - $ref: '#/components/schemas/JackpotMovedEvent'
      - $ref: '#/components/schemas/MeterReadEvent'
      - $ref: '#/components/schemas/SignKeyIssuedEvent'
      - $ref: '#/components/schemas/JackpotLinkedEvent'
      - $ref: '#/components/schemas/JackpotFedEvent'
      - $ref: '#/components/schemas/WinningsHeldEvent'
      - $ref: '#/components/schemas/HandPayWrittenEvent'
      - $ref: '#/components/schemas/HandPayVoidedEvent'
      - $ref: '#/components/schemas/HandPayVerifiedEvent'
      - $ref: '#/components/schemas/HandPayPaidEvent'
      - $ref: '#/components/schemas/HandPayTakenBackEvent'
      - $ref: '#/components/schemas/SignedInEvent'
      - $ref: '#/components/schemas/SignedOutEvent'
      - $ref: '#/components/schemas/PasswordRefusedEvent'
      - $ref: '#/components/schemas/TerminalRefusedEvent'
      - $ref: '#/components/schemas/LockOutLiftedEvent'
      - $ref: '#/components/schemas/StaffHiredEvent'
      - $ref: '#/components/schemas/StaffChangedEvent'
      - $ref: '#/components/schemas/TokensRevokedEvent'
      - $ref: '#/components/schemas/TerminalEnrolledEvent'
      - $ref: '#/components/schemas/TerminalChangedEvent'
      - $ref: '#/components/schemas/TerminalKeyReissuedEvent'
      - $ref: '#/components/schemas/PasswordChangeOrderedEvent'
      - $ref: '#/components/schemas/FirstPasswordRefusedEvent'
      - $ref: '#/components/schemas/TerminalCodeIssuedEvent'
      - $ref: '#/components/schemas/TerminalCodeUsedEvent'
      - $ref: '#/components/schemas/TerminalCodeRefusedEvent'
      - $ref: '#/components/schemas/ServiceKeyIssuedEvent'
      - $ref: '#/components/schemas/ServiceKeyRotatedEvent'
      - $ref: '#/components/schemas/ServiceKeyRevokedEvent'
      - $ref: '#/components/schemas/PlayerEnrolledEvent'
      - $ref: '#/components/schemas/PlayerAmendedEvent'
      - $ref: '#/components/schemas/PlayersMergedEvent'
      - $ref: '#/components/schemas/MergeUndoneEvent'
      - $ref: '#/components/schemas/ExclusionAddedEvent'
      - $ref: '#/components/schemas/ExclusionLiftedEvent'
      - $ref: '#/components/schemas/ExclusionsImportedEvent'
      - $ref: '#/components/schemas/NamesakeClearedEvent'
      - $ref: '#/components/schemas/CashPaidOutEvent'
      - $ref: '#/components/schemas/CashOutVoidedEvent'
      - $ref: '#/components/schemas/IdentityCheckedEvent'
      - $ref: '#/components/schemas/IdentityCheckWithdrawnEvent'
      - $ref: '#/components/schemas/ListReplacedEvent'
      - $ref: '#/components/schemas/ListImportUndoneEvent'
      - $ref: '#/components/schemas/MatchDecidedEvent'
      - $ref: '#/components/schemas/MatchReopenedEvent'
      - $ref: '#/components/schemas/ChipsWithheldEvent'
      - $ref: '#/components/schemas/WithholdingVoidedEvent'
      - $ref: '#/components/schemas/RuleSetUploadedEvent'
      - $ref: '#/components/schemas/RuleSetOverriddenEvent'
      - $ref: '#/components/schemas/RatedGameSetEvent'
      - $ref: '#/components/schemas/CalendarChangedEvent'
      - $ref: '#/components/schemas/ClockConfirmedEvent'
      - $ref: '#/components/schemas/SealKeyLostEvent'
      - $ref: '#/components/schemas/SigningKeyChangedEvent'
      - $ref: '#/components/schemas/AlertReviewedEvent'
      - $ref: '#/components/schemas/FindingExplainedEvent'
      - $ref: '#/components/schemas/FindingApprovedEvent'
      - $ref: '#/components/schemas/DayClosedEvent'
      - $ref: '#/components/schemas/BundleExportedEvent'
      - $ref: '#/components/schemas/BundleDownloadedEvent'
      - $ref: '#/components/schemas/AccountMappedEvent'
      - $ref: '#/components/schemas/WebhookAddedEvent'
      - $ref: '#/components/schemas/WebhookChangedEvent'
      - $ref: '#/components/schemas/WebhookSecretReplacedEvent'
      - $ref: '#/components/schemas/WebhookReplayedEvent'
      - $ref: '#/components/schemas/WebhookRemovedEvent'
      - $ref: '#/components/schemas/NoticesChosenEvent'
      - $ref: '#/components/schemas/RatingFinishedEvent'
      - $ref: '#/components/schemas/RatingRevisedEvent'
      discriminator:
        propertyName: kind
        mapping:
          table_created: '#/components/schemas/TableCreatedEvent'
          rated_game_chosen: '#/components/schemas/RatedGameChosenEvent'
          table_placed: '#/components/schemas/TablePlacedEvent'
          retirement_changed: '#/components/schemas/RetirementChangedEvent'
          options_changed: '#/components/schemas/OptionsChangedEvent'
          limits_changed: '#/components/schemas/LimitsChangedEvent'
          rule_set_changed: '#/components/schemas/RuleSetChangedEvent'
          dealer_assigned: '#/components/schemas/DealerAssignedEvent'
          status_changed: '#/components/schemas/StatusChangedEvent'
          alert_raised: '#/components/schemas/AlertRaisedEvent'
          shift_opened: '#/components/schemas/ShiftOpenedEvent'
          shift_closed: '#/components/schemas/ShiftClosedEvent'
          shift_named: '#/components/schemas/ShiftNamedEvent'
          drop_counted: '#/components/schemas/DropCountedEvent'
          slip_requested: '#/components/schemas/SlipRequestedEvent'
          slip_signed: '#/components/schemas/SlipSignedEvent'
          paper_slip_entered: '#/components/schemas/PaperSlipEnteredEvent'
          slip_voided: '#/components/schemas/SlipVoidedEvent'
          player_seated: '#/components/schemas/PlayerSeatedEvent'
          stack_topped_up: '#/components/schemas/StackToppedUpEvent'
          buy_in_corrected: '#/components/schemas/BuyInCorrectedEvent'
          tip_given: '#/components/schemas/TipGivenEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          chips_arranged: '#/components/schemas/ChipsArrangedEvent'
          player_moved: '#/components/schemas/PlayerMovedEvent'
          rating_noted: '#/components/schemas/RatingNotedEvent'
          round_opened: '#/components/schemas/RoundOpenedEvent'
          wagers_placed: '#/components/schemas/WagersPlacedEvent'
          round_dealt: '#/components/schemas/RoundDealtEvent'
          decisions_made: '#/components/schemas/DecisionsMadeEvent'
          decision_taken_back: '#/components/schemas/DecisionTakenBackEvent'
          late_wagers_placed: '#/components/schemas/LateWagersPlacedEvent'
          cards_entered: '#/components/schemas/CardsEnteredEvent'
          play_cut: '#/components/schemas/PlayCutEvent'
          secret_lost: '#/components/schemas/SecretLostEvent'
          round_settled: '#/components/schemas/RoundSettledEvent'
          round_voided: '#/components/schemas/RoundVoidedEvent'
          award_acknowledged: '#/components/schemas/AwardAcknowledgedEvent'
          mispay_recorded: '#/components/schemas/MispayRecordedEvent'
          correction_recorded: '#/components/schemas/CorrectionRecordedEvent'
          buy_in_amended: '#/components/schemas/BuyInAmendedEvent'
          tip_amended: '#/components/schemas/TipAmendedEvent'
          rating_amended: '#/components/schemas/RatingAmendedEvent'
          opener_amended: '#/components/schemas/OpenerAmendedEvent'
          closer_amended: '#/components/schemas/CloserAmendedEvent'
          drop_amended: '#/components/schemas/DropAmendedEvent'
          slip_amended: '#/components/schemas/SlipAmendedEvent'
          round_amended: '#/components/schemas/RoundAmendedEvent'
          adjustment_amended: '#/components/schemas/AdjustmentAmendedEvent'
          receivable_settled: '#/components/schemas/ReceivableSettledEvent'
          receivable_amended: '#/components/schemas/ReceivableAmendedEvent'
          paper_record_entered: '#/components/schemas/PaperRecordEnteredEvent'
          paper_record_amended: '#/components/schemas/PaperRecordAmendedEvent'
          credit_line_set: '#/components/schemas/CreditLineSetEvent'
          marker_issued: '#/components/schemas/MarkerIssuedEvent'
          marker_paid: '#/components/schemas/MarkerPaidEvent'
          marker_handed_over: '#/components/schemas/MarkerHandedOverEvent'
          marker_amended: '#/components/schemas/MarkerAmendedEvent'
          marker_payment_amended: '#/components/schemas/MarkerPaymentAmendedEvent'
          jackpot_terms_set: '#/components/schemas/JackpotTermsSetEvent'
          jackpot_hit: '#/components/schemas/JackpotHitEvent'
          jackpot_restored: '#/components/schemas/JackpotRestoredEvent'
          jackpot_moved: '#/components/schemas/JackpotMovedEvent'
          meter_read: '#/components/schemas/MeterReadEvent'
          sign_key_issued: '#/components/schemas/SignKeyIssuedEvent'
          jackpot_linked: '#/components/schemas/JackpotLinkedEvent'
          jackpot_fed: '#/components/schemas/JackpotFedEvent'
          winnings_held: '#/components/schemas/WinningsHeldEvent'
          hand_pay_written: '#/components/schemas/HandPayWrittenEvent'
          hand_pay_voided: '#/components/schemas/HandPayVoidedEvent'
          hand_pay_verified: '#/components/schemas/HandPayVerifiedEvent'
          hand_pay_paid: '#/components/schemas/HandPayPaidEvent'
          hand_pay_taken_back: '#/components/schemas/HandPayTakenBackEvent'
          signed_in: '#/components/schemas/SignedInEvent'
          signed_out: '#/components/schemas/SignedOutEvent'
          password_refused: '#/components/schemas/PasswordRefusedEvent'
          terminal_refused: '#/components/schemas/TerminalRefusedEvent'
          lock_out_lifted: '#/components/schemas/LockOutLiftedEvent'
          staff_hired: '#/components/schemas/StaffHiredEvent'
          staff_changed: '#/components/schemas/StaffChangedEvent'
          tokens_revoked: '#/components/schemas/TokensRevokedEvent'
          terminal_enrolled: '#/components/schemas/TerminalEnrolledEvent'
          terminal_changed: '#/components/schemas/TerminalChangedEvent'
          terminal_key_reissued: '#/components/schemas/TerminalKeyReissuedEvent'
          password_change_ordered: '#/components/schemas/PasswordChangeOrderedEvent'
          first_password_refused: '#/components/schemas/FirstPasswordRefusedEvent'
          terminal_code_issued: '#/components/schemas/TerminalCodeIssuedEvent'
          terminal_code_used: '#/components/schemas/TerminalCodeUsedEvent'
          terminal_code_refused: '#/components/schemas/TerminalCodeRefusedEvent'
          service_key_issued: '#/components/schemas/ServiceKeyIssuedEvent'
          service_key_rotated: '#/components/schemas/ServiceKeyRotatedEvent'
          service_key_revoked: '#/components/schemas/ServiceKeyRevokedEvent'
          player_enrolled: '#/components/schemas/PlayerEnrolledEvent'
          player_amended: '#/components/schemas/PlayerAmendedEvent'
          players_merged: '#/components/schemas/PlayersMergedEvent'
          merge_undone: '#/components/schemas/MergeUndoneEvent'
          exclusion_added: '#/components/schemas/ExclusionAddedEvent'
          exclusion_lifted: '#/components/schemas/ExclusionLiftedEvent'
          exclusions_imported: '#/components/schemas/ExclusionsImportedEvent'
          namesake_cleared: '#/components/schemas/NamesakeClearedEvent'
          cash_paid_out: '#/components/schemas/CashPaidOutEvent'
          cash_out_voided: '#/components/schemas/CashOutVoidedEvent'
          identity_checked: '#/components/schemas/IdentityCheckedEvent'
          identity_check_withdrawn: '#/components/schemas/IdentityCheckWithdrawnEvent'
          list_replaced: '#/components/schemas/ListReplacedEvent'
          list_import_undone: '#/components/schemas/ListImportUndoneEvent'
          match_decided: '#/components/schemas/MatchDecidedEvent'
          match_reopened: '#/components/schemas/MatchReopenedEvent'
          chips_withheld: '#/components/schemas/ChipsWithheldEvent'
          withholding_voided: '#/components/schemas/WithholdingVoidedEvent'
          rule_set_uploaded: '#/components/schemas/RuleSetUploadedEvent'
          rule_set_overridden: '#/components/schemas/RuleSetOverriddenEvent'
          rated_game_set: '#/components/schemas/RatedGameSetEvent'
          calendar_changed: '#/components/schemas/CalendarChangedEvent'
          clock_confirmed: '#/components/schemas/ClockConfirmedEvent'
          seal_key_lost: '#/components/schemas/SealKeyLostEvent'
          signing_key_changed: '#/components/schemas/SigningKeyChangedEvent'
          alert_reviewed: '#/components/schemas/AlertReviewedEvent'
          finding_explained: '#/components/schemas/FindingExplainedEvent'
          finding_approved: '#/components/schemas/FindingApprovedEvent'
          day_closed: '#/components/schemas/DayClosedEvent'
          bundle_exported: '#/components/schemas/BundleExportedEvent'
          bundle_downloaded: '#/components/schemas/BundleDownloadedEvent'
          account_mapped: '#/components/schemas/AccountMappedEvent'
          webhook_added: '#/components/schemas/WebhookAddedEvent'
          webhook_changed: '#/components/schemas/WebhookChangedEvent'
          webhook_secret_replaced: '#/components/schemas/WebhookSecretReplacedEvent'
          webhook_replayed: '#/components/schemas/WebhookReplayedEvent'
          webhook_removed: '#/components/schemas/WebhookRemovedEvent'
          notices_chosen: '#/components/schemas/NoticesChosenEvent'
          rating_finished: '#/components/schemas/RatingFinishedEvent'
          rating_revised: '#/components/schemas/RatingRevisedEvent'
    UnplayedResult:
      additionalProperties: false
      properties:
        cards:
          $ref: '#/components/schemas/ShownCards'
        nets:
          additionalProperties:
            additionalProperties:
              type: integer
              x-unit: cents
            type: object
          title: Nets
          type: object
        win:
          title: Win
          type: integer
          x-unit: cents
      required:
      - cards
      - nets
      - win
      title: UnplayedResult
      type: object
    WagersPlacedData:
      description: These replace the same seats' earlier bets.
      properties:
        wagers:
          items:
            additionalProperties:
              type: integer
            description: '`seat`, and each bet in cents.'
            type: object
          title: Wagers
          type: array
      required:
      - wagers
      title: WagersPlaced
      type: object
    WagersPlacedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: wagers_placed
          data:
            $ref: '#/components/schemas/WagersPlacedData'
    WebhookAddedData:
      properties:
        webhook:
          title: Webhook
          type: integer
        host:
          title: Host
          type: string
        kinds:
          items:
            type: string
          title: Kinds
          type: array
        rights:
          items:
            type: string
          title: Rights
          type: array
      required:
      - webhook
      - host
      - kinds
      - rights
      title: WebhookAdded
      type: object
    WebhookAddedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: webhook_added
          data:
            $ref: '#/components/schemas/WebhookAddedData'
    WebhookChangedData:
      properties:
        webhook:
          title: Webhook
          type: integer
        host:
          title: Host
          type: string
        kinds:
          items:
            type: string
          title: Kinds
          type: array
        rights:
          items:
            type: string
          title: Rights
          type: array
        status:
          title: Status
          type: string
      required:
      - webhook
      - host
      - kinds
      - rights
      - status
      title: WebhookChanged
      type: object
    WebhookChangedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: webhook_changed
          data:
            $ref: '#/components/schemas/WebhookChangedData'
    WebhookRemovedData:
      properties:
        webhook:
          title: Webhook
          type: integer
      required:
      - webhook
      title: WebhookRemoved
      type: object
    WebhookRemovedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: webhook_removed
          data:
            $ref: '#/components/schemas/WebhookRemovedData'
    WebhookReplayedData:
      description: '`after` has, for each log whose position moved, the number after
        which deliveries go on.'
      properties:
        webhook:
          title: Webhook
          type: integer
        after:
          additionalProperties:
            type: integer
          title: After
          type: object
      required:
      - webhook
      - after
      title: WebhookReplayed
      type: object
    WebhookReplayedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: webhook_replayed
          data:
            $ref: '#/components/schemas/WebhookReplayedData'
    WebhookSecretReplacedData:
      properties:
        webhook:
          title: Webhook
          type: integer
      required:
      - webhook
      title: WebhookSecretReplaced
      type: object
    WebhookSecretReplacedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: webhook_secret_replaced
          data:
            $ref: '#/components/schemas/WebhookSecretReplacedData'
    WinningsHeldData:
      description: A seat's winnings in that round stay in the tray, to be paid by
        hand.
      properties:
        round_number:
          title: Round Number
          type: integer
        seat:
          title: Seat
          type: integer
        amount:
          title: Amount
          type: integer
          x-unit: cents
      required:
      - round_number
      - seat
      - amount
      title: WinningsHeld
      type: object
    WinningsHeldEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: winnings_held
          data:
            $ref: '#/components/schemas/WinningsHeldData'
    WithholdingVoidedData:
      properties:
        withholding:
          title: Withholding
          type: integer
      required:
      - withholding
      title: WithholdingVoided
      type: object
    WithholdingVoidedEvent:
      allOf:
      - $ref: '#/components/schemas/EventAnswer'
      - type: object
        properties:
          kind:
            type: string
            const: withholding_voided
          data:
            $ref: '#/components/schemas/WithholdingVoidedData'
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
