#pragma once

#include "ui/friends/friend_game.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gridfire::ui::friends {

/// Asks what the friend should call the player. Give its text to rememberName().
QLineEdit* makeNameField(const kit::Preferences& preferences);

/// What a host chooses beside the rules: a name and hints, and the rest under "More".
class HostForm : public QWidget {
    Q_OBJECT

public:
    /// It offers the way to `program`, if there is one. `usualPort` serves if the player chooses none; 0 for
    /// any that is free.
    HostForm(const kit::Preferences& preferences, const OtherProgram* program, quint16 usualPort = 0);

    void focusName();
    /// For a friend who is connected already.
    void showOnlyRules();
    /// A friend who is anywhere needs no port, but may get turns through relays.
    void setByLetter(bool byLetter);
    void remember(kit::Preferences& preferences) const;

signals:
    void unfolded();
    void otherProgramRequested(const gridfire::ui::friends::OtherProgram* program);

private:
    QLineEdit* name_;
    QCheckBox* assistance_;
    QCheckBox* listed_;
    QSpinBox* port_;
    QCheckBox* relays_;
    QPushButton* fold_ = nullptr;
};

} // namespace gridfire::ui::friends
