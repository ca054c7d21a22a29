# Runs every function of the QtTest PROGRAM but those in EXCEPT, which QtTest cannot do by itself.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND ${EMULATOR} ${PROGRAM} -functions
    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[A-Za-z0-9_]+" functions "${listing}")
list(REMOVE_ITEM functions ${EXCEPT})
execute_process(COMMAND ${EMULATOR} ${PROGRAM} ${functions} COMMAND_ERROR_IS_FATAL ANY)
