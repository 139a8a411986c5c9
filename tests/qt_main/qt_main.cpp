#include <QApplication>
#include <QLocale>
#include <QStandardPaths>

#include <gtest/gtest.h>

/// The entry of every test executable that needs Qt. Without a display it draws off screen.
int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QStandardPaths::setTestModeEnabled(true);  // leaves the user's own settings alone
    QLocale::setDefault(QLocale::c());         // as in the program
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Oscilla tests");
    return RUN_ALL_TESTS();
}
