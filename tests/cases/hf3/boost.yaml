# Model-written cases from the book.
- id: hf3-boost-masses-add-up
  title: The masses add up
  move: {ruleset: hf3, action: boost, facts: {cards: [{mass: 3}, {kind: radiator, mass: 2}], wt: 5, moves_this_turn: true}}
  expect: {verdict: legal, cites: [I7, I7.4, I7.6], figures: {cost: 5}, says: The boost costs 5 WT}
- id: hf3-boost-too-few-wt
  title: Too few WT
  move: {ruleset: hf3, action: boost, facts: {mass: 6, wt: 5}}
  expect: {verdict: illegal, cites: [I7]}
- id: hf3-boost-colonist-boost-costs-more
  title: A Colonist's boost costs more
  move: {ruleset: hf3, action: boost, facts: {mass: 4, performer: colonist, paid: 4, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: illegal, cites: [I7, I1.5], figures: {cost: 5, boost_cost: 4}}
- id: hf3-boost-basic-game-has-own-masses
  title: The basic game has its own masses
  move: {ruleset: hf3, action: boost, without: [support], facts: {cards: [{mass: 2, basic_mass: 4}]}}
  expect: {verdict: legal, cites: [R1], figures: {cost: 4}, says: Without the Support module a card}
- id: hf3-boost-gw-thruster-has-no-white
  title: A GW Thruster has no white side
  move: {ruleset: hf3, action: boost, facts: {cards: [gw-thruster]}}
  expect: {verdict: illegal, cites: [I7.2]}
- id: hf3-boost-not-black-side-up
  title: Not black side up
  move: {ruleset: hf3, action: boost, facts: {cards: [{side: black}]}}
  expect: {verdict: illegal, cites: [I7.2]}
- id: hf3-boost-not-opponent-bernal
  title: Not to an opponent's Bernal
  move: {ruleset: hf3, action: boost, facts: {destination: opponents-bernal}}
  expect: {verdict: illegal, cites: [I7.1]}
- id: hf3-boost-not-bernal-that-has-left
  title: Not to a Bernal that has left
  move: {ruleset: hf3, action: boost, facts: {mass: 2, destination: bernal, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [I7.1, I7.3], remedy: {destination: leo}}
- id: hf3-boost-no-bernal-without-module
  title: No Bernal without the module
  move: {ruleset: hf3, action: boost, without: [bernal], facts: {destination: bernal, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-boost-no-bernal-card-without-module
  title: No Bernal card without the module
  move: {ruleset: hf3, action: boost, without: [bernal], facts: {cards: [bernal]}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-boost-ersatz-bernal-with-cargo
  title: An Ersatz-Bernal with cargo
  move: {ruleset: hf3, action: boost, facts: {boosts_ersatz: true, bernal_at_home: false, mass: 3, destination: ersatz-bernal}}
  expect: {verdict: legal, cites: [I7.3], figures: {cost: 13}, says: With your Bernal away}
- id: hf3-boost-ersatz-bernal-with-bernal-at
  title: An Ersatz-Bernal with the Bernal at home
  move: {ruleset: hf3, action: boost, facts: {boosts_ersatz: true, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [I7.3]}
- id: hf3-boost-bernal-filled-23
  title: A Bernal filled to 23
  move: {ruleset: hf3, action: boost, facts: {mass: 12, destination: bernal, bernal_dry_mass: 11, bernal_at_home: true}}
  expect: {verdict: legal, cites: [I7.1], says: Boosted cards may go to LEO}
- id: hf3-boost-bernal-filled-past-23
  title: A Bernal filled past 23
  move: {ruleset: hf3, action: boost, facts: {mass: 13, destination: bernal, bernal_dry_mass: 11, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-boost-red-must-roll-for-radiation
  title: Red must roll for radiation
  move: {ruleset: hf3, action: boost, facts: {destination: bernal, player: red, skips_radiation_roll: true, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [I7.5, H6.2.7]}
- id: hf3-boost-purple-need-not-roll
  title: Purple need not roll
  move: {ruleset: hf3, action: boost, facts: {mass: 1, destination: bernal, player: purple, skips_radiation_roll: true, bernal_at_home: true}}
  expect: {verdict: legal, cites: [I7.5], says: No radiation lies on the way}
- id: hf3-boost-promoted-bernal-and-roll
  title: A promoted Bernal and the roll
  move: {ruleset: hf3, action: boost, facts: {mass: 1, destination: bernal, player: red, bernal_promoted: true, skips_radiation_roll: true, bernal_at_home: true}}
  expect: {verdict: undecidable, cites: [I7.5, H6.2.3]}
- id: hf3-boost-six-takes-soft-card
  title: A six takes the soft card
  move: {ruleset: hf3, action: boost, facts: {cards: [{rad_hardness: 2}, {rad_hardness: 3}], destination: bernal, player: red, roll: 6, sunspot: blue, bernal_at_home: true}}
  expect: {verdict: legal, cites: [I7.5], figures: {radiation: 3, cards_lost: 1}}
- id: hf3-boost-red-sunspots-take-both
  title: Red sunspots take both
  move: {ruleset: hf3, action: boost, facts: {cards: [{rad_hardness: 2}, {rad_hardness: 3}], destination: bernal, player: red, roll: 5, sunspot: red, stated_cards_lost: 0, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [I7.5, H6.2.2, H6.2], figures: {radiation: 4, cards_lost: 2}}
- id: hf3-boost-second-colonist-with-plain-bernal
  title: A second Colonist with a plain Bernal
  move: {ruleset: hf3, action: boost, facts: {cards: [colonist], colonists_in_play: 1}}
  expect: {verdict: illegal, cites: [I7.7], figures: {colonist_limit: 1}}
- id: hf3-boost-hydration-7-allows-third-colonist
  title: Hydration 7 allows a third Colonist
  move: {ruleset: hf3, action: boost, facts: {cards: [colonist], colonists_in_play: 2, bernal_promoted: true, dirtside_hydration: 7}}
  expect: {verdict: legal, cites: [I7.7], figures: {colonist_limit: 3}, says: White cards enter play from your}
- id: hf3-boost-limit-never-below-1
  title: The limit is never below 1
  move: {ruleset: hf3, action: boost, facts: {cards: [colonist], bernal_promoted: true, dirtside_hydration: 1, colonists_in_play: 0}}
  expect: {verdict: legal, cites: [I7.7], figures: {colonist_limit: 1}}
- id: hf3-boost-fallen-limit-bars-no-other
  title: A fallen limit bars no other card
  move: {ruleset: hf3, action: boost, facts: {cards: [crew], colonists_in_play: 3}}
  expect: {verdict: legal, cites: [I7]}
- id: hf3-boost-reactor-under-anti-nuke
  title: A reactor under Anti-Nuke
  move: {ruleset: hf3, action: boost, facts: {cards: [reactor], politics: anti-nuke}}
  expect: {verdict: illegal, cites: [I7.8, I6.6]}
- id: hf3-boost-purple-ignores-anti-nuke
  title: Purple ignores Anti-Nuke
  move: {ruleset: hf3, action: boost, facts: {cards: [reactor], politics: anti-nuke, player: purple, bernal_promoted: true}}
  expect: {verdict: legal, cites: [Q2.9.4], says: Purple's promoted Bernal may ignore Anti-Nuke}
- id: hf3-boost-limit-without-bernals
  title: Without Bernals the Colonist limit stays 1
  move: {ruleset: hf3, action: boost, without: [bernal], facts: {cards: [{kind: colonist, mass: 1}],
    colonists_in_play: 1, bernal_promoted: true, dirtside_hydration: 6}}
  expect: {verdict: illegal, cites: [I7.7]}
- id: hf3-boost-heavy-radiator-flips
  title: A heavy radiator survives the belts
  move: {ruleset: hf3, action: boost, facts: {player: red, bernal_at_home: true, destination: bernal,
    roll: 6, stated_cards_lost: 1, cards: [{kind: radiator, mass: 3, heavy: true, rad_hardness: 1},
    {mass: 1, rad_hardness: 2}]}}
  expect: {verdict: legal, cites: [I7.5]}
- id: hf3-boost-bernal-card
  title: A Bernal card is not boosted
  move: {ruleset: hf3, action: boost, facts: {cards: [{kind: bernal, mass: 10}]}}
  expect: {verdict: illegal, cites: [I7]}
- id: hf3-grounds-anti-nuke-boost
  title: Anti-Nuke asks what is boosted
  move: {ruleset: hf3, action: boost, facts: {mass: 3, wt: 5, politics: anti-nuke}}
  expect: {verdict: needs-facts, cites: [I7.8], asks: cards}
- id: hf3-grounds-anti-nuke-kind
  title: Anti-Nuke asks the kind of each card
  move: {ruleset: hf3, action: boost, facts: {cards: [{mass: 3}], politics: anti-nuke}}
  expect: {verdict: needs-facts, cites: [I7.8], asks: cards.0.kind}
- id: hf3-grounds-boost-season
  title: A boost's radiation asks for the season
  move: {ruleset: hf3, action: boost, facts: {destination: bernal, bernal_at_home: true, player: red, roll: 6, cards: [{mass: 2, rad_hardness: 4}], stated_cards_lost: 0}}
  expect: {verdict: needs-facts, cites: [H6.2.2], asks: sunspot}
- id: hf3-003
  title: A Colonist of unknown specialty boosts
  move: {ruleset: hf3, action: boost, facts: {player: red, performer: colonist, wt: 9, cards: [{kind: thruster, mass: 3}], paid: 4, politics: capitalism}}
  expect: {verdict: needs-facts, cites: [I1.3]}
- id: hf3-012
  title: An Ersatz-Bernal with a refinery
  move: {ruleset: hf3, action: boost, facts: {player: purple, politics: capitalism, bernal_at_home: false, boosts_ersatz: true, wt: 13, cards: [{kind: refinery, mass: 3}], destination: ersatz-bernal, paid: 13, crew_specialties: [engineering]}}
  expect: {verdict: legal, cites: [I7.3], figures: {cost: 13}}
- id: hf3-013
  title: An on-board support under Anti-Nuke
  move: {ruleset: hf3, action: boost, facts: {player: white, politics: anti-nuke, wt: 8, cards: [{kind: colonist, mass: 4, on_board_support: true}], paid: 4}}
  expect: {verdict: illegal, cites: ["I7.8|I6.6"]}
- id: hf3-014
  title: A third Colonist on hydration 5
  move: {ruleset: hf3, action: boost, facts: {player: green, politics: capitalism, bernal_promoted: true, dirtside_hydration: 5, colonists_in_play: 2, wt: 6, cards: [{kind: colonist, mass: 2}], paid: 2}}
  expect: {verdict: illegal, cites: [I7.7], figures: {colonist_limit: 2}}
- id: hf3-112
  title: The Basic Game mass
  move: {ruleset: hf3, action: boost, without: [support], facts: {player: white, politics: capitalism, wt: 4, paid: 4, cards: [{kind: robonaut, mass: 2, basic_mass: 4}]}}
  expect: {verdict: legal, cites: [R1], figures: {cost: 4}}
- id: hf3-r1-03
  title: Seven drops of Dirtside water allow a third Colonist
  move:
    ruleset: hf3
    action: boost
    facts: {player: orange, politics: capitalism, bernal_promoted: true, bernal_at_home: false,
      ersatz_bernal: true, dirtside_hydration: 7, colonists_in_play: 2, wt: 5, cards: [{kind: colonist,
      mass: 2}], destination: leo}
  expect: {verdict: legal, cites: [I7.7], figures: {cost: 2, colonist_limit: 3}}
- id: hf3-r1-04
  title: The Political Bernal boosts a reactor under Anti-Nuke
  move:
    ruleset: hf3
    action: boost
    facts: {player: purple, politics: anti-nuke, bernal_promoted: true, bernal_at_home: true, wt: 4,
      cards: [{kind: reactor, mass: 3}], destination: bernal}
  expect: {verdict: legal, cites: [Q2.9.4], figures: {cost: 3}}
- id: hf3-r2-02
  title: Boosting through the belt to a promoted Bernal
  move:
    ruleset: hf3
    action: boost
    facts: {player: green, sunspot: yellow, bernal_promoted: true, bernal_at_home: true, destination: bernal, cards: [{kind: thruster, rad_hardness: 2}], roll: 6, stated_cards_lost: 0}
  expect: {verdict: undecidable, cites: [I7.5|H6.2.7, H6.2.3|C3.4]}
- id: hf3-r2-03
  title: Hydration 7 allows a third human Colonist
  move:
    ruleset: hf3
    action: boost
    facts: {player: white, bernal_promoted: true, bernal_at_home: false, ersatz_bernal: true, dirtside_hydration: 7, colonists_in_play: 2, wt: 8, cards: [{kind: colonist, mass: 2, side: white}], destination: leo, paid: 2}
  expect: {verdict: legal, cites: [I7.7], figures: {cost: 2}}
- id: hf3-r3-16
  title: An Ersatz-Bernal and its first card in one Boost
  move:
    ruleset: hf3
    action: boost
    facts: {bernal_at_home: false, boosts_ersatz: true, destination: ersatz-bernal, wt: 13,
      cards: [{kind: thruster, mass: 3}], player: orange}
  expect: {verdict: legal, cites: [I7.3], figures: {cost: 13}}
- id: hf3-boost-underpaid
  title: Cards of mass 3 and 2 are boosted for 2 WT
  move: {ruleset: hf3, action: boost, facts: {mass: 2, cards: [{mass: 3}, {mass: 2}], paid: 2}}
  expect: {verdict: illegal, cites: [I7], figures: {cost: 5}}
- id: hf3-boost-past-wet-limit
  title: A boost takes a Bernal past wet mass 32
  move: {ruleset: hf3, action: boost, facts: {destination: bernal, bernal_at_home: true, bernal_dry_mass: 15, bernal_wet_mass: 31, mass: 3}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-boost-money-unchecked
  title: A boost lists money as unchecked
  move: {ruleset: hf3, action: boost, facts: {mass: 3}}
  expect: {verdict: legal, cites: [I7], unchecked: [wt]}
- id: hf3-boost-hydration-asks
  title: Dirtside hydration asks whether the Bernal is promoted
  move: {ruleset: hf3, action: boost, facts: {cards: [{kind: colonist, mass: 1}], colonists_in_play: 1, dirtside_hydration: 6}}
  expect: {verdict: needs-facts, cites: [I7.7], asks: bernal_promoted}
- id: hf3-boost-total-below-cards
  title: A total is at least its known cards
  move: {ruleset: hf3, action: boost, facts: {mass: 2, cards: [thruster, {mass: 3}]}}
  expect: {verdict: illegal, cites: [I7]}
- id: hf3-ffts-open-the-check-of-a-boost
  title: FFTs open the check of a boost
  move: {ruleset: hf3, action: boost, facts: {mass: 5, home_ffts: 2}}
  expect: {verdict: needs-facts, cites: [I7], asks: wt}
- id: hf3-a-claimed-loss-needs-the-cards
  title: A claimed loss needs the cards
  move: {ruleset: hf3, action: boost, facts: {mass: 3, destination: bernal, player: red, bernal_at_home: true, roll: 6, sunspot: red, stated_cards_lost: 1}}
  expect: {verdict: needs-facts, cites: [I7.5]}
- id: hf3-a-lent-cycler-spares-the-boost-its-roll
  title: A lent Cycler spares the boost its roll
  move: {ruleset: hf3, action: boost, facts: {mass: 3, destination: bernal, player: red, bernal_at_home: true, skips_radiation_roll: true, cycler: opponent}}
  expect: {verdict: legal, cites: [Q2.2.3]}
- id: hf3-no-cycler-is-lent-in-anarchy
  title: No Cycler is lent in Anarchy
  move: {ruleset: hf3, action: boost, facts: {mass: 3, destination: bernal, player: red, bernal_at_home: true, skips_radiation_roll: true, cycler: opponent, politics: anarchy}}
  expect: {verdict: illegal, cites: [I7.5]}
