#pragma once

#include "record/record.h"

#include <QDialog>

namespace gridfire::ui::shell {

/// The rules of both games, open at one of them. Unless they are empty, `rulesOnScreen` replace that one's.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(storage::GameKind first, const QString& rulesOnScreen, QWidget* parent);
};

void showAbout(QWidget* parent);

} // namespace gridfire::ui::shell
