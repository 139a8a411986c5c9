oscilla_layer(oscilla_render render PUBLIC oscilla_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::OpenGL PRECOMPILE <QtWidgets>)
set_target_properties(oscilla_render PROPERTIES AUTOMOC ON)
