#pragma once

// What most suites read.

#include "battleship/play/battleship_match.h"
#include "control/game_controller.h"
#include "storage/disk/history.h"
#include "support/suite.h"
#include "war/play/war_match.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef QT_WIDGETS_LIB
#include "ui/support/game_window.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#endif
