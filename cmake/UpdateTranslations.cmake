# Brings every .ts file in the folder CATALOGUES up to date with the sources in ROOT.
# It runs LUPDATE with OPTIONS, and keeps what it generates in SCRATCH.

# lupdate reads only code, so the bundled levels' titles and tips are written out as code.
file(READ ${ROOT}/resources/levels/quartet.sok sokoban)
file(READ ${ROOT}/resources/levels/expert.sok expert)
file(READ ${ROOT}/resources/levels/campaign.snake snake)
set(levels "${sokoban}\n${expert}\n${snake}")
string(REGEX REPLACE "\n(Title|Level|Tip): *([^\n]*[^\n ])"
    "\n!QT_TRANSLATE_NOOP(\"Levels\", R\"text(\\2)text\")" marked "${levels}")
string(REGEX REPLACE "\n[^!\n][^\n]*" "" marked "\n${marked}")
string(REPLACE "\n!" "\n" code "${marked}")
file(WRITE ${SCRATCH}/level_texts.cpp "${code}")

file(GLOB catalogues ${CATALOGUES}/quartet_*.ts)
foreach(catalogue ${catalogues})
    # The sources are in English, all but its plurals.
    set(scope "")
    if(catalogue MATCHES "_en\\.ts$")
        set(scope -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -I . app common games ${SCRATCH}/level_texts.cpp -locations none
            -tr-function-alias QT_TRANSLATE_NOOP+=Phrase ${scope} ${OPTIONS} -ts ${catalogue}
        WORKING_DIRECTORY ${ROOT}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
