file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(onefold_ui STATIC ${sources})
set_target_properties(onefold_ui PROPERTIES AUTOMOC ON)
target_link_libraries(onefold_ui PUBLIC onefold_workflow Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Network)
target_compile_definitions(onefold_ui PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
target_precompile_headers(onefold_ui PRIVATE <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFormLayout> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView> <QTimer> <QToolButton> <QTreeView> <QUndoStack> <QtEvents>
    <filesystem> <functional> <map> <mutex> <span> <variant>)
# Drawing and layout are Qt's work: optimising our glue harder would only lengthen the build.
target_compile_options(onefold_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/map/*.bin ${PROJECT_SOURCE_DIR}/resources/samples/*
    ${PROJECT_SOURCE_DIR}/resources/third_party.tsv)
qt_add_resources(onefold_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
qt_add_resources(onefold_ui notices PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${ONEFOLD_NOTICES})

file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    onefold_draw_icon(${name} 192 ${PROJECT_BINARY_DIR}/icons/${name}.png)
    list(APPEND icons ${PROJECT_BINARY_DIR}/icons/${name}.png)
endforeach()
qt_add_resources(onefold_ui icons PREFIX / BASE ${PROJECT_BINARY_DIR} FILES ${icons})
