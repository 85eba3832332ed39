from rulewright_tools.cli.main import main

if __name__ == "__main__":
    main()
