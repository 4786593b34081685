from appliedin.cli.main import main

main()
