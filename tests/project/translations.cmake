# Fails if the sources hold a text that a translation lacks, or the other way round.
file(GLOB catalogues ${ROOT}/translations/*.ts)
foreach(catalogue ${catalogues})
    file(COPY_FILE ${catalogue} ${SCRATCH}/updated.ts)
    execute_process(
        COMMAND ${LUPDATE} -silent -I . app common games -locations none
            -tr-function-alias QT_TRANSLATE_NOOP+=Phrase -ts ${SCRATCH}/updated.ts
        WORKING_DIRECTORY ${ROOT}
        COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${SCRATCH}/updated.ts updated)
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*(<[a-z]*comment>[^<]*</[a-z]*comment>[^<]*)*<translation type=\"[a-z]+\""
        faults "${updated}")
    if(faults)
        message(SEND_ERROR "${catalogue} is out of date. Build update_translations and fill in:\n${faults}")
    endif()
endforeach()
