from knight_demo.cli import main  # in full, since PyInstaller runs this file as a script

raise SystemExit(main())
