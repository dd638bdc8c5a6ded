from yieldcheck.cli.main import main

raise SystemExit(main())
