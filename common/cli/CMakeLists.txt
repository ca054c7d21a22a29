quartet_library(quartet_cli
    SOURCES
        command.cpp
        command_line.cpp
        interruption.cpp
        output.cpp
        plain_text.cpp
        progress_line.cpp
        table_printer.cpp
    LINKS quartet_storage)
