# Fails if the sources hold a text that a translation lacks, or the other way round.
set(CATALOGUES ${SCRATCH}/translations)
set(OPTIONS -silent)
file(REMOVE_RECURSE ${CATALOGUES})
file(COPY ${ROOT}/translations DESTINATION ${SCRATCH})
include(${ROOT}/cmake/UpdateTranslations.cmake)

file(GLOB catalogues RELATIVE ${CATALOGUES} ${CATALOGUES}/*.ts)
foreach(catalogue ${catalogues})
    file(READ ${CATALOGUES}/${catalogue} updated)
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*(<[a-z]*comment>[^<]*</[a-z]*comment>[^<]*)*<translation type=\"[a-z]+\""
        faults "${updated}")
    if(faults)
        message(SEND_ERROR "${catalogue} is out of date. Build update_translations and fill in:\n${faults}")
    endif()
endforeach()
