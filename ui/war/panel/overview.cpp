#include "record/text.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/panel/parts.h"
#include "war/rules/notation.h"

#include <QProgressBar>

namespace gridfire::ui::war_view {
namespace {

/// A base's name, or its owner's, and its health, over a thin bar.
class BaseBar : public QProgressBar {
public:
    BaseBar(Army army, const QString& owner) : army_(army), label_(owner.isEmpty() ? baseName(army) : owner)
    {
        setAccessibleName(baseName(army));
        setAccessibleDescription(owner);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(baseName(army_) + "  0000"),
                fontMetrics().height() + kBar + 2};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        const int room = width() - fontMetrics().horizontalAdvance(" 0000");
        painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                         fontMetrics().elidedText(label_, Qt::ElideRight, room));
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, QString::number(value()));

        QRectF bar(0, height() - kBar, width(), kBar);
        painter.setRenderHint(QPainter::Antialiasing);
        kit::drawBox(painter, bar, 3, kit::withAlpha(theme.border, 0.6));
        bar.setWidth(bar.width() * value() / maximum());
        kit::drawBox(painter, bar, 3, army_ == Army::Own ? theme.accent : theme.danger);
    }

private:
    static constexpr int kBar = 6;
    Army army_;
    QString label_;
};

QString weatherArt(war::Weather weather)
{
    return "war/" + storage::toQString(war::kWeatherNames[weather]);
}

/// A drawing a little taller than a line of text.
class Icon : public QWidget {
public:
    Icon(const kit::Art& art, QString name) : art_(art), name_(std::move(name))
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void setName(const QString& name)
    {
        if (std::exchange(name_, name) != name)
            update();
    }
    QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() + 3); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        art_.draw(painter, name_, rect());
    }

private:
    const kit::Art& art_;
    QString name_;
};

class WarOverview : public kit::Card {
    Q_DECLARE_TR_FUNCTIONS(WarOverview)

public:
    WarOverview(const control::WarSeatView& seat, const People& people)
        : withChat_(isRemote(seat.opponent())),
          ownBase_(new BaseBar(Army::Own, people ? (*people)[seat.seat()] : QString())),
          enemyBase_(new BaseBar(Army::Enemy, people ? (*people)[opponentOf(seat.seat())] : QString()))
    {
        setLayout(kit::makeColumn(
            {kit::makeRow({round_, kit::Stretch{}, weatherIcon_, weather_, forecast_, forecastIcon_}, {4}),
             kit::makeRow({coin_, resources_, income_, kit::Stretch{}, army_}, {5}),
             kit::makeRow({ownBase_, enemyBase_}, {12}), kit::makeRow({goal_})},
            {3, QMargins(10, 6, 10, 8)}));
        forecast_->setIndent(6);
        for (QLabel* label : {weather_, army_})
            label->setWordWrap(false);
    }

    void present(const war::Observation& view)
    {
        round_->setText(tr("Round %1").arg(view.round));
        weatherIcon_->setName(weatherArt(view.weather));
        weather_->setText(weatherName(view.weather));
        weather_->setToolTip(weatherEffect(view.weather));
        forecastIcon_->setName(weatherArt(view.forecast));
        //: The forecast; %1 is the next round's weather. Short.
        forecast_->setText(tr("next: %1").arg(weatherName(view.forecast)));
        forecast_->setToolTip(weatherEffect(view.forecast));
        for (QWidget* widget : QWidgetList{weatherIcon_, weather_, forecastIcon_, forecast_})
            widget->setVisible(view.hasWeather());

        resources_->setText(QString::number(view.resources));
        resources_->setAccessibleName(tr("%n resource(s)", nullptr, view.resources));
        resources_->setToolTip(resources_->accessibleName());
        income_->setText(tr("+%1 a round").arg(view.income));
        for (QWidget* widget : QWidgetList{coin_, resources_})
            widget->setVisible(!view.layout().baseless[view.seat]);
        income_->setVisible(!view.layout().baseless[view.seat] && view.income > 0);
        const auto units = static_cast<int>(view.units.size());
        //: The size of the army, and its limit. Short.
        army_->setText(
            view.rules.armyLimit > 0
                ? tr("Units: %1/%2").arg(QString::number(units), QString::number(view.rules.armyLimit))
                : tr("%n unit(s)", nullptr, units));
        // A scenario has a card for its goals, and a conversation needs the room.
        goal_->setVisible(!view.scenario && !view.outcome && !withChat_);
        for (QProgressBar* bar : {ownBase_, enemyBase_})
            bar->setMaximum(view.rules.baseHp);
        ownBase_->setVisible(!view.layout().baseless[view.seat]);
        enemyBase_->setVisible(!view.layout().baseless[opponentOf(view.seat)]);
        ownBase_->setValue(view.baseHp[view.seat]);
        enemyBase_->setValue(view.baseHp[opponentOf(view.seat)]);
    }

private:
    bool withChat_;
    kit::Art art_;
    QLabel* round_ = kit::makeLabel({}, kit::TextRole::Heading);
    Icon* weatherIcon_ = new Icon(art_, "war/clear");
    QLabel* weather_ = kit::makeLabel({});
    Icon* forecastIcon_ = new Icon(art_, "war/clear");
    QLabel* forecast_ = kit::makeLabel({}, kit::TextRole::Caption);
    Icon* coin_ = new Icon(art_, "war/resources");
    QLabel* resources_ = kit::makeLabel({}, kit::TextRole::Heading);
    QLabel* income_ = kit::makeLabel({}, kit::TextRole::Caption);
    QLabel* army_ = kit::makeLabel({});
    QLabel* goal_ = kit::makeLabel(describeGoal(war::Goal()), kit::TextRole::Muted);
    QProgressBar* ownBase_;
    QProgressBar* enemyBase_;
};

/// Build, Move and Attack as three arrows, with the open one filled.
class PhaseBar : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(PhaseBar)

public:
    PhaseBar()
    {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setToolTip(tr("The phases run one way: moving ends Build, and attacking ends Move."));
    }

    void present(const war::Observation& view)
    {
        phase_ = openPhase(view);
        setText(phase_ ? tr("Phase: %1").arg(phaseName(*phase_)) : QString());
        setVisible(view.rules.phases && !view.outcome);
    }

    QSize sizeHint() const override
    {
        const QFontMetrics bold(kit::scaledFont(font(), 1, QFont::Bold));
        int widest = 0;
        for (const war::Phase phase : kPhases)
            widest = std::max(widest, bold.horizontalAdvance(phaseName(phase)));
        return {3 * (widest + 2 * kArrowTip), bold.height() + 8};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        kit::SmoothPainter painter(this);
        const qreal pitch = (width() - kArrowTip + 2) / 3.0;
        QRectF place(0.5, 0.5, pitch - 3, height() - 1);
        for (const war::Phase phase : kPhases) {
            const bool open = phase == phase_;
            const QPointF tip(place.right() + kArrowTip, place.center().y());
            const QPointF notch(place.left() + (phase == war::Phase::Build ? 0 : kArrowTip), tip.y());
            const QColor fill = open ? theme.accent : phase_ && phase > phase_ ? theme.panel : theme.window;
            kit::drawPolygon(
                painter,
                {place.topLeft(), place.topRight(), tip, place.bottomRight(), place.bottomLeft(), notch},
                fill, open ? theme.accent : theme.border);
            painter.setFont(kit::scaledFont(font(), 1, open ? QFont::Bold : QFont::Normal));
            painter.setPen(open ? theme.onAccent : theme.mutedText);
            painter.drawText(place.adjusted(kArrowTip, 0, 0, 0), Qt::AlignCenter, phaseName(phase));
            place.translate(pitch, 0);
        }
    }

private:
    static constexpr std::array kPhases{war::Phase::Build, war::Phase::Move, war::Phase::Attack};
    static constexpr int kArrowTip = 8;

    std::optional<war::Phase> phase_;
};

/// The map's villages in a row: the player's, the free ones, and the enemy's. Hidden on a map with none.
class VillageBar : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(VillageBar)

public:
    VillageBar()
    {
        setObjectName("villages");
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void present(const war::Observation& view)
    {
        own_ = view.villages[view.seat].size();
        enemy_ = view.villages[opponentOf(view.seat)].size();
        all_ = view.layout().villages.size();
        setText(tr("Villages: you hold %1, the enemy %2, of %3.")
                    .arg(QString::number(own_), QString::number(enemy_), QString::number(all_)));
        setToolTip(text());
        setVisible(all_ > 0);
    }

    QSize sizeHint() const override { return {0, fontMetrics().height() + 8}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        const QRect figures = rect().adjusted(10, 0, -10, 0);
        painter.setPen(theme.accent);
        painter.drawText(figures, Qt::AlignLeft | Qt::AlignVCenter, QString::number(own_));
        painter.setPen(theme.danger);
        painter.drawText(figures, Qt::AlignRight | Qt::AlignVCenter, QString::number(enemy_));

        // Each side's villages gather at its end, like a tug of war.
        const qreal room = figures.width() - 2 * painter.fontMetrics().horizontalAdvance("00");
        const qreal side = std::min<qreal>(height(), room / std::max(1, all_));
        const qreal slack = room - all_ * side;
        for (int index = 0; index < all_; ++index) {
            const std::optional<Army> holder = index < own_             ? std::optional(Army::Own)
                                               : index >= all_ - enemy_ ? std::optional(Army::Enemy)
                                                                        : std::nullopt;
            const qreal shift = !holder ? slack / 2 : holder == Army::Enemy ? slack : 0;
            art_.draw(painter, villageArt(holder),
                      {(width() - room) / 2 + index * side + shift, (height() - side) / 2, side, side});
        }
    }

private:
    kit::Art art_;
    int own_ = 0;
    int enemy_ = 0;
    int all_ = 0;
};

} // namespace

QWidget* makeOverview(const WarPresenter& presenter)
{
    auto* figures = new WarOverview(presenter.seat(), presenter.people());
    auto* phases = new PhaseBar;
    auto* villages = new VillageBar;
    QObject::connect(&presenter, &WarPresenter::changed, figures, [=, &presenter] {
        const war::Observation view = presenter.panel();
        figures->present(view);
        phases->present(view);
        villages->present(view);
    });
    return kit::makePane(kit::makeColumn({figures, phases, villages}, {5, QMargins()}));
}

} // namespace gridfire::ui::war_view
