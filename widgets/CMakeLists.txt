oscilla_layer(oscilla_widgets widgets PUBLIC oscilla_render PRIVATE Qt6::OpenGL PRECOMPILE <QtWidgets>)
set_target_properties(oscilla_widgets PROPERTIES AUTOMOC ON)
