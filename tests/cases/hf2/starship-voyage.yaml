# Model-written moves for: launch-starship, move-starship, score-voyage.

- id: hf2-launch-starship-oort-speed-on-speed-track
  title: The Oort speed is on the Speed Track
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: oort, stated_speed: 1}}
  expect: {verdict: undecidable, cites: [24.1D]}
- id: hf2-launch-starship-neptune-starts-at-rest
  title: Neptune starts at rest
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: neptune, stated_speed: 1}}
  expect: {verdict: illegal, cites: [24.1D]}
- id: hf2-launch-starship-bernal-leaves-25-wt
  title: A Bernal leaves 25 WT
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, bernal_aboard: true, stated_starting_wt: 25, paid: 2, card: gw-thruster, stated_side: purple}}
  expect: {verdict: legal, cites: [24.1A], figures: {starting_wt: 25, cost: 2}}
- id: hf2-launch-starship-beehive-has-18-wt
  title: A beehive has 18 WT
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-quick-start, stated_starting_wt: 25}}
  expect: {verdict: illegal, cites: [24.1B], figures: {starting_wt: 18}}
- id: hf2-launch-starship-beehive-has-8-free-decatanks
  title: A beehive has 8 free decatanks
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-from-colonization, bernal_aboard: true, stated_decatanks: 8, stated_dry_mass: 35, stated_dead_stop: true}}
  expect: {verdict: legal, cites: [24.1F]}
- id: hf2-launch-starship-promoted-human-starts-at-4
  title: A promoted human starts at 4
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, promoted: true, stated_age: 2}}
  expect: {verdict: illegal, cites: [24.1C], figures: {age: 4}}
- id: hf2-launch-starship-eighteen-wt-reach-8-column
  title: Eighteen WT reach the 8 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 18, stated_fuel_column: 8}}
  expect: {verdict: legal, cites: [24.1E], figures: {decatanks: 9}}
- id: hf2-launch-starship-seven-decatanks-reach-6-column
  title: Seven decatanks reach the 6 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 12, fuel_tanks: 2, cards_mass: 5, bernal_aboard: true, cubes: 2}}
  expect: {verdict: legal, cites: [24.1E], figures: {decatanks: 7, fuel_column: 6, dry_mass: 25}}
- id: hf2-launch-starship-one-thruster-only
  title: One thruster only
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {thrusters: 2}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-launch-starship-oort-exit-rolls-twice
  title: The Oort exit rolls twice
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: oort, stated_event_rolls: 1}}
  expect: {verdict: illegal, cites: [24.1D], figures: {event_rolls: 2}}
- id: hf2-launch-starship-jupiter-takes-highest-die
  title: Jupiter takes the highest die
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, exit: jupiter, rolls: [2, 5, 3], rad_hardness: 5, stated_stressed: false}}
  expect: {verdict: legal, cites: [24.1D], figures: {result: 5}, says: "Is the card stressed: no, as stated"}
- id: hf2-launch-starship-robots-get-their-own-deck
  title: Robots get their own deck
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {decks_prepared: false}}
  expect: {verdict: illegal, cites: ['24.1']}
- id: hf2-interstellar-odd-wt-and-tank
  title: An odd WT and an odd tank make no decatank
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_wt: 13, fuel_tanks: 1, stated_decatanks: 7}}
  expect: {verdict: illegal, cites: [24.1E], figures: {decatanks: 6}}
- id: hf2-launch-starship-disloyal-kept
  title: A fellow traveler keeps a disloyal colonist
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, steals_colonists: true, stolen_loyal: false, victim_stays: false}}
  expect: {verdict: illegal, cites: [24.1C]}
- id: hf2-launch-starship-unearned-protium
  title: The breakthrough needs its Future
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, protium: true, protium_fusion: false}}
  expect: {verdict: illegal, cites: [24.1E]}
- id: hf2-launch-starship-planet-hunt
  title: The Planet Hunt earns an exploration
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, explores_first: true, planet_hunt: true}}
  expect: {verdict: legal, cites: [24.1E]}
- id: hf2-054
  title: Seven decatanks reach the 6 column
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, fuel_tanks: 2, fuel_wt: 12, stated_fuel_column: 6}}
  expect: {verdict: legal, cites: [24.1E], says: "The fuel figure's column: 6, as stated"}
  figure_names: {total_decatanks: decatanks, column: fuel_column}
- id: hf2-r1-40
  title: The rule gives 35 WT, whatever the advice says
  move:
    ruleset: hf2
    action: launch-starship
    with: [interstellar]
    facts: {start: starship-quick-start, bernal_aboard: false, stated_starting_wt: 35}
  expect: {verdict: legal, cites: ["24.1A", "24.10"]}
- id: hf2-r2-31
  title: Seven decatanks do not reach the 8 column
  move:
    ruleset: hf2
    action: launch-starship
    with: [interstellar]
    facts: {start: starship-from-colonization, cards_mass: 25, fuel_tanks: 2, fuel_wt: 12, stated_fuel_column: 8}
  expect: {verdict: illegal, cites: [24.1E], figures: {decatanks: 7}}
- id: hf2-launch-starship-quick-start-overspends
  title: A Quick Start overspends
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, bernal_aboard: true, cards_drawn: 10, cards_loaded: 8, fuel_wt: 12}}
  expect: {verdict: illegal, cites: [24.1A]}
- id: hf2-launch-starship-quick-start-has-no-cubes
  title: A Quick Start has no cubes
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, cubes: 1}}
  expect: {verdict: illegal, cites: [24.1A]}
- id: hf2-launch-starship-three-dice-mean-jupiter-exit
  title: Three dice mean the Jupiter exit
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, rolls: [2, 5, 3], stated_result: 5}}
  expect: {verdict: legal, cites: [24.1D]}
- id: hf2-launch-starship-jupiter-exit-takes-three-dice
  title: The Jupiter exit takes three dice
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, exit: jupiter, rolls: [2, 5]}}
  expect: {verdict: illegal, cites: [24.1D]}
- id: hf2-move-starship-speeds-are-on-speed-track
  title: Speeds are on the Speed Track
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 3, base_thrust: 3, track_disputed: true}}
  expect: {verdict: undecidable, cites: [24.6B]}
- id: hf2-move-starship-daedalus-spends-14-steps
  title: Daedalus spends 14 steps
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 7, base_thrust: 7, fuel_consumption: 2, fuel_aboard: 14, speed: 2, spaces: 2}}
  expect: {verdict: legal, cites: [24.6A, 24.6B], figures: {fuel_steps: 14, speed_steps: 7}, says: "The distance in spaces: 2, as stated"}
- id: hf2-move-starship-thrust-caps-impulses
  title: Thrust caps the impulses
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 8, base_thrust: 7}}
  expect: {verdict: illegal, cites: [24.6A]}
- id: hf2-move-starship-beam-rider-cannot-slow
  title: The Beam-Rider cannot slow
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 1, beam_rider: true, slowing: true}}
  expect: {verdict: illegal, cites: [24.6A]}
- id: hf2-move-starship-figure-on-side-stands-up
  title: A figure on its side stands up
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 0, speed: 1/2, on_its_side: true, spaces: 1}}
  expect: {verdict: illegal, cites: [24.6C], figures: {spaces: 0}}
- id: hf2-move-starship-explored-flare-star-safe
  title: An explored flare star is safe
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 0, hazard: true, hazard_rolled: false, explored_flare_star: true}}
  expect: {verdict: legal, cites: [24.6D]}
- id: hf2-move-starship-event-comes-last
  title: The event comes last
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {event_first: true}}
  expect: {verdict: illegal, cites: ['24.2', 24.2B, 24.2C]}
- id: hf2-r1-36
  title: The Beam-Rider cannot thrust to slow down
  move:
    ruleset: hf2
    action: move-starship
    with: [interstellar]
    facts: {beam_rider: true, base_thrust: 1, fuel_consumption: 0, impulses: 1, slowing: true,
      engine_stressed: false, all_in_vats: false}
  expect: {verdict: illegal, cites: ["24.6A"]}
- id: hf2-r3-33
  title: Daedalus spends its last fourteen steps
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 7, base_thrust: 7, fuel_consumption: 2, fuel_aboard: 14}}
  expect: {verdict: legal, cites: ["24.6A"], figures: {fuel_steps: 14}}
- id: hf2-r3-34
  title: A Beam-Rider cannot thrust to slow
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {beam_rider: true, impulses: 1, slowing: true, speed: 2}}
  expect: {verdict: illegal, cites: ["24.6A"]}
- id: hf2-move-starship-beam-rider-gains-one-step-turn
  title: The Beam-Rider gains one step a turn
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {beam_rider: true, impulses: 2, slowing: false}}
  expect: {verdict: illegal, cites: [24.6A]}
- id: hf2-move-starship-roll-not-made-means-hazard
  title: A roll not made asks about the hazard
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 0, hazard_rolled: false}}
  expect: {verdict: needs-facts, asks: hazard, cites: [24.6D]}
- id: hf2-score-voyage-thirteen-victory
  title: Thirteen is a victory
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {human_mass: 11, claim_disks: 2, stated_result: victory}}
  expect: {verdict: legal, cites: [24.8F], figures: {vp: 13}, says: "The result: victory, as stated"}
- id: hf2-score-voyage-living-planet-doubles
  title: A living planet doubles
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: living, human_mass: 4, robot_mass: 3, robots_emancipated: false, stated_vp: 8}}
  expect: {verdict: legal, cites: [24.8F], says: 'Each claim scores 1, and'}
- id: hf2-score-voyage-doubling-claims-open
  title: Doubling the claims is open
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: living, human_mass: 4, claim_disks: 1}}
  expect: {verdict: undecidable, cites: [24.8F]}
- id: hf2-score-voyage-voyage-must-end-first
  title: The voyage must end first
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: under-way}}
  expect: {verdict: illegal, cites: [24.8E]}
- id: hf2-score-voyage-no-explorer
  title: With no explorer, settlers must bail out
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {ending: habitable, human_mass: 5, explorer_aboard: false, bailed_out: false}}
  expect: {verdict: illegal, cites: [24.8D]}
- id: hf2-r1-37
  title: The book both doubles the claims on a living planet and does not
  move:
    ruleset: hf2
    action: score-voyage
    with: [interstellar]
    facts: {ending: living, claim_disks: 2, human_mass: 5, robot_mass: 2, robots_emancipated: false,
      stated_vp: 14}
  expect: {verdict: undecidable, cites: ["24.8F"]}
- id: hf2-score-voyage-parts-outweigh-miscounted-voyage
  title: The parts outweigh a miscounted voyage
  move: {ruleset: hf2, action: score-voyage, with: [interstellar], facts: {vp: 20, human_mass: 5, claim_disks: 2}}
  expect: {verdict: illegal, cites: [24.8F], figures: {vp: 7}}
- id: hf2-the-planet-hunt-earns-a-colonist
  title: The Planet Hunt earns a colonist
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, planet_hunt: true, free_colonists: 1}}
  expect: {verdict: legal, cites: [24.1E]}
- id: hf2-free-colonists-have-the-futures-asked
  title: Free colonists have the Futures asked
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-from-colonization, free_colonists: 2}}
  expect: {verdict: needs-facts, cites: [24.1E], asks: futures}
- id: hf2-a-beehive-needs-its-thruster
  title: A beehive needs its thruster
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-from-colonization, bernal_aboard: true, thrusters: 0}}
  expect: {verdict: illegal, cites: [24.1F]}
- id: hf2-a-beehive-takes-no-jupiter-exit
  title: A beehive takes no Jupiter exit
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: beehive-quick-start, exit: jupiter}}
  expect: {verdict: illegal, cites: [24.1F]}
- id: hf2-a-quick-start-colonist-is-unpromoted
  title: A Quick Start colonist is unpromoted
  move: {ruleset: hf2, action: launch-starship, with: [interstellar], facts: {start: starship-quick-start, card: colonist, promoted: true, stated_age: 4}}
  expect: {verdict: illegal, cites: [24.1A]}
- id: hf2-the-beam-riders-thrust-is-known
  title: The Beam-Rider's thrust is known
  move: {ruleset: hf2, action: move-starship, with: [interstellar], facts: {impulses: 1, beam_rider: true, slowing: false}}
  expect: {verdict: legal, cites: [24.6A]}
