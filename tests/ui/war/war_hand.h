#pragma once

#include "common/overloaded.h"
#include "common/text.h"
#include "ui/war/words/words.h"
#include "war/ai/player.h"
#include "war/record/body.h"
#include "war/rules/notation.h"
#include "war_window.h"

#include <QAbstractButton>
#include <QApplication>

namespace gridfire::test {

enum class Device { Mouse, Keyboard };

/// Gives orders through the window as a person would, with one device alone.
class WarHand {
public:
    WarHand(WarWindow& window, Device device) : window_(window), device_(device) {}

    void give(const war::Move& order)
    {
        std::visit(Overloaded{[this](const war::Build& build) { this->build(build); },
                              [this](const war::Upgrade& upgrade) {
                                  if (!window_.button("Upgrades")->isChecked())
                                      press("Upgrades");
                                  press("Upgrade: " + ui::war_view::unitName(upgrade.type) + ", " +
                                        ui::war_view::upgradeName(upgrade.kind));
                              },
                              [this](const war::March& march) {
                                  select(march.from);
                                  act(march.to);
                              },
                              [this](const war::Attack& attack) { this->attack(attack); },
                              [this](const auto& /*end*/) { endTurn(); }},
                   order);
    }

    /// Stops at an order that a surprise has made illegal.
    void giveAll(const war::Orders& orders)
    {
        for (const war::Move& order : orders) {
            if (war::whyIllegal(window_.view(), order))
                return;
            const int before = window_.record().moveCount();
            give(order);
            const storage::Record record = window_.record();
            const std::vector<war::Move>& moves = record.body.as<storage::WarBody>().moves;
            QVERIFY2(std::ssize(moves) > before, qPrintable(window_.status()));
            QCOMPARE(toText(moves[before]), toText(order));
        }
    }

    void press(const QString& text)
    {
        if (device_ == Device::Mouse)
            return window_.press(text);
        const QAbstractButton* button = window_.button(text);
        tabTo(button);
        window_.key(Qt::Key_Space);
    }

    int previewsChecked = 0;

private:
    void tabTo(const QWidget* widget)
    {
        for (int presses = 0; presses < 40 && QApplication::focusWidget() != widget; ++presses)
            window_.key(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget(), widget);
    }

    void point(Cell cell)
    {
        if (device_ == Device::Mouse)
            return window_.hover(cell);
        tabTo(&window_.board("Battlefield"));
        window_.type(QString::fromStdString(toText(cell)).toLower());
    }

    void act(Cell cell)
    {
        if (device_ == Device::Mouse)
            return window_.click(cell);
        point(cell);
        window_.key(Qt::Key_Return);
    }

    void select(Cell cell)
    {
        if (window_.scene().marks().selected != CellSet::of(cell))
            act(cell);
    }

    void build(const war::Build& build)
    {
        if (device_ == Device::Mouse)
            press("Build: " + ui::war_view::unitName(build.type));
        act(build.cell);
        if (device_ == Device::Keyboard)
            window_.type(QString::number(static_cast<int>(build.type) + 1));
    }

    void attack(const war::Attack& attack)
    {
        select(attack.from);
        point(attack.target);
        const std::optional<war::AttackPreview>& offer = window_.scene().marks().attack;
        for (int turns = 0; turns < 4 && offer && offer->attack != attack; ++turns) {
            if (device_ == Device::Mouse)
                window_.click(attack.target, Qt::RightButton);
            else
                window_.type("r");
        }
        QVERIFY(offer);
        std::vector<war::Hit> previewed = offer->hits;
        if (offer->returnFire)
            previewed.push_back(*offer->returnFire);
        act(attack.target);

        std::vector<war::Hit> dealt;
        for (const war::SeenEvent& event : window_.game().reports().back()) {
            if (const auto* hit = std::get_if<war::UnitHit>(&event))
                dealt.push_back({hit->unit.cell, hit->unit.type, hit->damage, hit->unit.hp});
            if (const auto* hit = std::get_if<war::BaseHit>(&event))
                dealt.push_back({hit->cell, std::nullopt, hit->damage, hit->hpLeft});
        }
        QVERIFY(dealt == previewed);
        ++previewsChecked;
    }

    void endTurn()
    {
        const auto pressEnd = [this](const QString& text) {
            if (device_ == Device::Mouse)
                window_.press(text);
            else
                window_.key(Qt::Key_Return, Qt::ControlModifier);
        };
        pressEnd("End turn");
        if (window_.button("End turn anyway") != nullptr)
            pressEnd("End turn anyway");
    }

    WarWindow& window_;
    Device device_;
};

} // namespace gridfire::test
