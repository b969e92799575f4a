"""`casino setup`: making a casino match one file.

`reading` turns the file into entries that know their lines. `house`, `games`, `tables`, `people`
and `accounts` compare them with the casino, and add a step to the `plan` for each difference.
`applying` takes the steps through the same services as the API, in one transaction.
"""
