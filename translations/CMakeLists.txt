add_library(lakehand_translations STATIC)
lakehand_sources(lakehand_translations)

# English needs a catalogue too, for its plurals.
set(translated lakehand_de.ts lakehand_zh_CN.ts)
qt_add_lrelease(TS_FILES lakehand_en.ts ${translated} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(lakehand_translations catalogues PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

set(scan -locations none -no-obsolete -I . -extensions cpp,h storage models ui app)
list(TRANSFORM translated PREPEND translations/)
add_custom_target(update-translations
    COMMAND Qt6::lupdate -pluralonly ${scan} -ts translations/lakehand_en.ts
    COMMAND Qt6::lupdate ${scan} -ts ${translated}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Every text that the source has now, for the test that the catalogues are complete.
add_custom_target(list-texts ALL
    COMMAND ${CMAKE_COMMAND} -E rm -f ${CMAKE_CURRENT_BINARY_DIR}/texts.ts
    COMMAND Qt6::lupdate -silent ${scan} -ts ${CMAKE_CURRENT_BINARY_DIR}/texts.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
