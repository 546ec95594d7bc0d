# Model-written from the rulebook.
- id: hf3-crash-one
  title: A 1 wrecks the stack
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1}}
  expect: {verdict: legal, cites: [H6.1], figures: {crashed: true, figure_lost: true, crash_odds: 1/6}, says: decommissions every card in the stack}
- id: hf3-crash-two
  title: A 2 is safe
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 2, stated_crashed: true}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-crash-bernal
  title: A Bernal survives
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, craft: bernal, stated_figure_lost: true}}
  expect: {verdict: illegal, cites: [C3.3]}
- id: hf3-crash-pays
  title: Four WT skip the roll
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, wt: 4, hazard: aerobrake}}
  expect: {verdict: legal, cites: [H6.1, H5.3.1], figures: {cost: 4, crashed: false}, says: Paying 4 WT}
- id: hf3-crash-poor
  title: Three do not
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, wt: 3}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-crash-late
  title: Paying comes before rolling
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, after_rolling: true}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-crash-two-hazards
  title: Each hazard is paid for
  move: {ruleset: hf3, action: hazard-roll, facts: {paid: 4, hazards: 2, hazard: factory-assist}}
  expect: {verdict: illegal, cites: [H6.1, H5.4.2], remedy: {paid: 8}}
- id: hf3-crash-siren
  title: Siren Cybernautics halves the price
  move: {ruleset: hf3, action: hazard-roll, facts: {paid: 2, siren: true}}
  expect: {verdict: legal, cites: [Q2.11.18]}
- id: hf3-crash-ring
  title: A card may spare the stack from ring hazards
  move: {ruleset: hf3, action: hazard-roll, facts: {label: ring, spared_from: ring}}
  expect: {verdict: legal, cites: [Q2.11.8, Q2.11.11, Q2.11.17], figures: {crashed: false}}
- id: hf3-crash-burn
  title: The burn is paid regardless
  move: {ruleset: hf3, action: hazard-roll, facts: {burn_unpaid: true}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-crash-radiator
  title: A heavy radiator does not flip
  move: {ruleset: hf3, action: hazard-roll, facts: {radiator_kept: true}}
  expect: {verdict: illegal, cites: [C3.7, K5.6.1.1]}
- id: hf3-crash-radiation
  title: Radiation cannot be paid off
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, hazard: radiation}}
  expect: {verdict: illegal, cites: [H6.2.1]}
- id: hf3-crash-epic
  title: Nor can an Epic Hazard
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, hazard: epic}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-crash-sol-exit
  title: Nor a starship's exit
  move: {ruleset: hf3, action: hazard-roll, facts: {pays_to_skip: true, hazard: sol-exit}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-radiation-lost
  title: A result over the rad-hardness takes the card
  move: {ruleset: hf3, action: radiation-roll, facts: {sunspot: blue, roll: 6, net_thrust: 2, rad_hardness: 3}}
  expect: {verdict: legal, cites: [H6.2], figures: {result: 4, decommissioned: true, radiation_odds: 1/6}, says: The result is 4}
- id: hf3-radiation-tie
  title: A tie is safe
  move: {ruleset: hf3, action: radiation-roll, facts: {sunspot: blue, roll: 5, net_thrust: 2, rad_hardness: 3, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [H6.2], says: card is safe}
- id: hf3-radiation-red
  title: The red season adds 2
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 4, net_thrust: 2, sunspot: red, stated_result: 2}}
  expect: {verdict: illegal, cites: [H6.2.2, L1.2], figures: {result: 4}}
- id: hf3-radiation-result-only
  title: A result can be checked alone
  move: {ruleset: hf3, action: radiation-roll, facts: {sunspot: blue, roll: 4, net_thrust: 2, stated_result: 2}}
  expect: {verdict: legal, cites: [H6.2]}
- id: hf3-radiation-pays
  title: It cannot be paid off
  move: {ruleset: hf3, action: radiation-roll, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [H6.2.1]}
- id: hf3-radiation-shield
  title: A promoted Bernal shields
  move: {ruleset: hf3, action: radiation-roll, facts: {promoted_bernal_here: you}}
  expect: {verdict: legal, cites: [H6.2.3, C3.4], figures: {decommissioned: false}}
- id: hf3-radiation-other-shield
  title: Only its owner's cards
  move: {ruleset: hf3, action: radiation-roll, facts: {promoted_bernal_here: opponent, roll: 6, net_thrust: 1, rad_hardness: 2}}
  expect: {verdict: legal, cites: [H6.2.3], figures: {decommissioned: true}}
- id: hf3-radiation-radiator
  title: A radiator in use is outside
  move: {ruleset: hf3, action: radiation-roll, facts: {promoted_bernal_here: you, card: radiator, in_use: true, roll: 6, net_thrust: 1, rad_hardness: 2}}
  expect: {verdict: legal, cites: [K5.6.2], figures: {decommissioned: true}}
- id: hf3-radiation-flips
  title: A heavy radiator flips
  move: {ruleset: hf3, action: radiation-roll, facts: {card: radiator, heavy: true, roll: 6, net_thrust: 1, rad_hardness: 2}}
  expect: {verdict: legal, cites: [C3.7], figures: {decommissioned: false}}
- id: hf3-radiation-bernal
  title: A Bernal is immune
  move: {ruleset: hf3, action: radiation-roll, facts: {card: bernal}}
  expect: {verdict: legal, cites: [C3.3], figures: {decommissioned: false}}
- id: hf3-radiation-fft
  title: An FFT is too hard to lose
  move: {ruleset: hf3, action: radiation-roll, facts: {card: fft, roll: 6, net_thrust: 1, sunspot: red}}
  expect: {verdict: legal, cites: [H6.2.4], figures: {decommissioned: false}}
- id: hf3-radiation-babbage
  title: Babbage is rad-hardness 6
  move: {ruleset: hf3, action: radiation-roll, facts: {card: babbage-halbonaut, roll: 6, net_thrust: 1, sunspot: red}}
  expect: {verdict: legal, cites: [Q2.11.2], figures: {decommissioned: true}}
- id: hf3-radiation-cube
  title: A Mobile Factory rolls as a card
  move: {ruleset: hf3, action: radiation-roll, facts: {card: mobile-factory, roll: 6, net_thrust: 1, rad_hardness: 4}}
  expect: {verdict: legal, cites: [H6.2.5], figures: {decommissioned: true}}
- id: hf3-radiation-boosted
  title: A boost rolls at thrust 3
  move: {ruleset: hf3, action: radiation-roll, facts: {sunspot: blue, arrival: boosted, roll: 6, rad_hardness: 2}}
  expect: {verdict: legal, cites: [H6.2.7], figures: {result: 3, decommissioned: true}}
- id: hf3-radiation-produced
  title: Production makes no roll
  move: {ruleset: hf3, action: radiation-roll, facts: {arrival: produced}}
  expect: {verdict: legal, cites: [H6.2.7], figures: {decommissioned: false}}
- id: hf3-radiation-cycler
  title: Purple may lend its privilege
  move: {ruleset: hf3, action: radiation-roll, facts: {cycler: opponent, earth_belt: true}}
  expect: {verdict: legal, cites: [Q2.2.3, D6], figures: {decommissioned: false}}
- id: hf3-radiation-cycler-homeless
  title: It needs the Bernal at home
  move: {ruleset: hf3, action: radiation-roll, facts: {cycler: you, bernal_at_home: false, earth_belt: true}}
  expect: {verdict: illegal, cites: [Q2.2.3]}
- id: hf3-062
  title: Purple's Bernal may be away
  move: {ruleset: hf3, action: radiation-roll, facts: {politics: capitalism, player: purple, cycler: you, earth_belt: true, bernal_at_home: null}}
  expect: {verdict: needs-facts, cites: [Q2.2.3|Q2.2]}
- id: hf3-116
  title: Purple's privilege without Bernals
  move: {ruleset: hf3, action: radiation-roll, without: [bernal], facts: {politics: capitalism, player: purple, cycler: you, earth_belt: true}}
  expect: {verdict: legal, cites: [R3]}
- id: hf3-hazard-pays-with-die-cast
  title: A roll on the table is too late to pay off
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, pays_to_skip: true}}
  expect: {verdict: illegal, cites: [H6.1]}
- id: hf3-hazard-bernal-said
  title: A crash spares the Bernal card
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, craft: bernal}}
  expect: {verdict: legal, cites: [C3.3], says: but the Bernal}
- id: hf3-radiation-season-asked
  title: The season is asked when it decides
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 5, net_thrust: 2, rad_hardness: 3}}
  expect: {verdict: needs-facts, cites: [H6.2.2], asks: sunspot}
- id: hf3-radiation-any-season
  title: And not otherwise
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 3, net_thrust: 2, rad_hardness: 3}}
  expect: {verdict: legal, cites: [H6.2], says: In any season}
- id: hf3-radiation-cycler-not-yours
  title: Only purple has the privilege
  move: {ruleset: hf3, action: radiation-roll, facts: {player: red, cycler: you, earth_belt: true}}
  expect: {verdict: illegal, cites: [Q2.2.3]}
- id: hf3-radiation-heavy-unharmed
  title: A heavy radiator that is hit does not stay as it was
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 6, net_thrust: 1, rad_hardness: 1, card: radiator, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [H6.2], figures: {hit: true}}
- id: hf3-r1-07
  title: The Cycler is lent with no Bernals in the game
  move:
    ruleset: hf3
    action: radiation-roll
    without: [bernal]
    facts: {player: white, politics: capitalism, net_thrust: 2, earth_belt: true, cycler: opponent,
      lender_at_home: false}
  expect: {verdict: legal, cites: [R3, D6|Q2.2.3]}
- id: hf3-r2-15
  title: Radiation equal to the rad-hardness does no harm
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {player: green, sunspot: red, net_thrust: 2, roll: 4, rad_hardness: 4, earth_belt: false, promoted_bernal_here: nobody, stated_decommissioned: true}
  expect: {verdict: illegal, cites: [H6.2, H6.2.2|L1.2], figures: {result: 4}}
- id: hf3-r2-more-boosted-to-shield
  title: A boost to a promoted Bernal is as open for one card as for the boost
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {arrival: boosted, promoted_bernal_here: you, roll: 6, rad_hardness: 2, sunspot: blue, stated_decommissioned: false}
  expect: {verdict: undecidable, cites: [I7.5]}
- id: hf3-r3-11
  title: Radiation equal to rad-hardness in the red section
  move:
    ruleset: hf3
    action: radiation-roll
    facts: {roll: 4, net_thrust: 1, sunspot: red, rad_hardness: 5, stated_decommissioned: false}
  expect: {verdict: legal, cites: [H6.2], figures: {result: 5}}
- id: hf3-setup-crash-bernal
  title: No Bernal rolls for a crash without the module
  move:
    ruleset: hf3
    action: hazard-roll
    without: [bernal]
    facts: {craft: bernal, roll: 3}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-setup-crash-sol-exit
  title: No starship Future is paid off without the Endgame
  move:
    ruleset: hf3
    action: hazard-roll
    without: [endgame]
    facts: {hazard: sol-exit, pays_to_skip: true}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-setup-radiation-cube
  title: No Mobile Factory meets radiation without Freighters
  move:
    ruleset: hf3
    action: radiation-roll
    without: [freighter]
    facts: {card: mobile-factory, roll: 1, net_thrust: 1, rad_hardness: 5}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-radiator-in-use-shielded
  title: A heavy radiator in use is shielded by the Bernal
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 6, net_thrust: 1, sunspot: red, rad_hardness: 1, promoted_bernal_here: you, in_use: true, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [H6.2.3]}
- id: hf3-radiation-thrust-by-parts
  title: A radiation roll takes its thrust from the parts
  move: {ruleset: hf3, action: radiation-roll, facts: {roll: 6, base_thrust: 3, mass_modifier: -1, other_modifiers: 0, sunspot: blue, rad_hardness: 3, stated_hit: false}}
  expect: {verdict: illegal, cites: [H6.2]}
- id: hf3-radiation-purple-boost
  title: Nothing boosted to purple's Bernal rolls
  move: {ruleset: hf3, action: radiation-roll, facts: {arrival: boosted, player: purple, roll: 6, rad_hardness: 0, stated_hit: true}}
  expect: {verdict: illegal, cites: [H6.2.7]}
- id: hf3-a-freighter-owes-no-fuel-for-a-hazards-burn
  title: A Freighter owes no fuel for a hazard's burn
  move: {ruleset: hf3, action: hazard-roll, facts: {roll: 1, craft: freighter, burn_unpaid: true}}
  expect: {verdict: legal, cites: [H6.1]}
