# Model-written moves for: claim-future, epic-hazard, end-game, claim-glory, claim-venture, score, break-tie.

- id: hf2-claim-future-later-stars-are-on-end
  title: Later stars are on the end page
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 5, stated_vp: 10}}
  expect: {verdict: undecidable, cites: [22.0A]}
- id: hf2-claim-future-planet-hunt-needs-sedna
  title: Planet Hunt needs Sedna
  move: {ruleset: hf2, action: claim-future, facts: {future: planet-hunt, factory_sites: [sedna]}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-beehive-ark-needs-robots-and
  title: Beehive Ark needs robots and a D site
  move: {ruleset: hf2, action: claim-future, facts: {future: beehive-ark, factory_sites: [d-site], emancipator: you}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-five-colonists-are-spacefaring
  title: Five colonists are spacefaring
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 5}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-four-are-not
  title: Four are not
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 4}}
  expect: {verdict: illegal, cites: [18.6B], figures: {colonists_in_space: 4}}
- id: hf2-claim-future-antimatter-at-tno-lab
  title: Antimatter at a TNO Lab
  move: {ruleset: hf2, action: claim-future, facts: {future: antimatter-creation, scene: tno-lab, colonist_promoted: true, colonist_specialties: [engineering], roll: 2}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-two-humans-terraform
  title: Two humans terraform
  move: {ruleset: hf2, action: claim-future, facts: {future: climate-mirror-terraform, scene: promoted-bernal, humans_at_bernal: 2, atmospheric_dirtside: true}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-first-star-wisp-worth-12
  title: The first Star Wisp is worth 12
  move: {ruleset: hf2, action: claim-future, facts: {future: star-wisp, sunlens_cubes: 2, factory_sites: [io, tno-site], first_star: true}}
  expect: {verdict: legal, cites: [18.6B], figures: {vp: 12}, says: "The Star Wisp Future needs a"}
- id: hf2-claim-future-three-humans-revolt-in-war
  title: Three humans revolt in War
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-1-busts-revolt
  title: A 1 busts the revolt
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3, roll: 1}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-claim-future-two-recruits-make-pan-sapiens
  title: Two recruits make Pan-Sapiens
  move: {ruleset: hf2, action: claim-future, facts: {future: pan-sapiens, hostile_recruits: 2}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-new-venus-takes-12-years
  title: New Venus takes 12 years
  move: {ruleset: hf2, action: claim-future, facts: {future: new-venus, factory_sites: [synodic-comet], comet.tw_thruster: true, comet.turns_since: 12}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-footfall-takes-12-too
  title: Footfall takes 12 too
  move: {ruleset: hf2, action: claim-future, facts: {future: footfall, factory_sites: [synodic-comet], comet.tw_thruster: true, comet.turns_since: 12}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-eleven-are-too-few
  title: Eleven are too few
  move: {ruleset: hf2, action: claim-future, facts: {future: footfall, comet.turns_since: 11}}
  expect: {verdict: illegal, cites: [20.5A]}
- id: hf2-claim-future-uplift-at-lab
  title: Uplift at a Lab
  move: {ruleset: hf2, action: claim-future, facts: {future: uplift, emancipator: you, colonist_specialties: [science], scene: bernal-lab}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-von-neumann-at-factory
  title: Von Neumann at a factory
  move: {ruleset: hf2, action: claim-future, facts: {future: von-neumann, emancipator: you, scene: other-factory}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-own-robots-swell-cult
  title: Own robots swell the cult
  move: {ruleset: hf2, action: claim-future, facts: {future: supreme-cult-leader, human_votes: 4, robot_votes: 2, emancipator: you}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-black-hole-on-small-s
  title: A black hole on a small S site
  move: {ruleset: hf2, action: claim-future, facts: {future: mini-black-hole-creation, colonist_specialties: [science], scene: size-1-s-factory}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-four-promoted-cards-fuse-protium
  title: Four promoted cards fuse protium
  move: {ruleset: hf2, action: claim-future, facts: {future: protium-fusion, colonist_specialties: [science], scene: other-site, promoted_cards: 4}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-medusa-needs-all-three-specialties
  title: The Medusa needs all three specialties
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, finance, engineering]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-enzmann-fully-fueled
  title: The Enzmann is fully fueled
  move: {ruleset: hf2, action: claim-future, facts: {future: enzmann-starship, colonist_specialties: [science, finance, engineering], fully_fueled: true}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-mass-beam-needs-all-three
  title: Mass Beam needs all three
  move: {ruleset: hf2, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, venus, io]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-two-push-sites-are-too
  title: Two push sites are too few
  move: {ruleset: hf2, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, io]}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-claim-future-daedalus-needs-both-aerostats
  title: Daedalus needs both aerostats
  move: {ruleset: hf2, action: claim-future, facts: {future: daedalus, factory_sites: [saturn-aerostat, uranus-aerostat]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-one-future-each-kind
  title: One Future of each kind
  move: {ruleset: hf2, action: claim-future, facts: {scored_same_kind: true}}
  expect: {verdict: illegal, cites: [22.0A]}
- id: hf2-endgame-protium-scientist-unpromoted
  title: The scientist is one of the four promoted cards
  move: {ruleset: hf2, action: claim-future, facts: {future: protium-fusion, colonist_specialties: [science], scene: other-site, promoted_cards: 4, colonist_promoted: false}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-endgame-starship-of-two
  title: Two colonists are too few, though they show all three specialties
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, engineering, finance], colonists_in_space: 2}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-endgame-starship-of-three
  title: Three specialists are enough
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, engineering, finance], colonists_in_space: 3}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-just-boosted
  title: A colonist boosted this turn performs no epic hazard op
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3, arrived_this_turn: true}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-claim-future-comet-a-year-short
  title: The comet is a year short of Venus
  move: {ruleset: hf2, action: claim-future, facts: {future: new-venus, factory_sites: [synodic-comet], comet: {tw_thruster: true, turns_since: 11}}}
  expect: {verdict: illegal, cites: [20.5A], figures: {turns_since: 11}}
- id: hf2-r1-26
  title: One freighter Future for each player
  move:
    ruleset: hf2
    action: claim-future
    with: [endgame]
    facts: {player: white, future: spacefaring, promoted: true, operational: true, scored_same_kind: true,
      colonists_in_space: 5}
  expect: {verdict: illegal, cites: ["22.0A"]}
- id: hf2-r2-25
  title: The Emancipator's own robots complete the cult
  move:
    ruleset: hf2
    action: claim-future
    facts: {future: supreme-cult-leader, player: purple, promoted: true, operational: true, scored_same_kind: false, human_votes: 4, robot_votes: 2, emancipator: you}
  expect: {verdict: legal, cites: [20.5A], figures: {votes: 6}}
- id: hf2-r2-26
  title: An epic hazard cannot be bought off
  move:
    ruleset: hf2
    action: claim-future
    facts: {future: antimatter-creation, player: red, promoted: true, operational: true, scene: tno-lab, colonist_specialties: [engineering], colonist_promoted: true, pays_to_skip: true}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-r3-26
  title: Five votes make no cult leader
  move: {ruleset: hf2, action: claim-future, facts: {player: white, future: supreme-cult-leader, promoted: true, human_votes: 5}}
  expect: {verdict: illegal, cites: ["20.5A"]}
- id: hf2-pan-sapiens-in-war
  title: Pan-Sapiens is completed by a hostile recruit in War
  move: {ruleset: hf2, action: claim-future, facts: {future: pan-sapiens, hostile_recruits: 2, politics: war, roll: 4}}
  expect: {verdict: illegal, cites: ['16.5']}
- id: hf2-spacefaring-no-colonists
  title: Spacefaring is claimed with no Colonist Module
  move: {ruleset: hf2, action: claim-future, without: [colonist], facts: {future: spacefaring, colonists_in_space: 5}}
  expect: {verdict: illegal, cites: [14.2B, 18.6B]}
- id: hf2-claim-future-climate-mirror-needs-bernals
  title: Climate Mirror needs Bernals
  move: {ruleset: hf2, action: claim-future, without: [bernal], facts: {future: climate-mirror-terraform}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-claim-future-new-venus-needs-gw-thrusters
  title: New Venus needs GW thrusters
  move: {ruleset: hf2, action: claim-future, without: [gw-thruster], facts: {future: new-venus}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-claim-future-futures-card-lacks-listed-support
  title: A Future's card lacks a listed support
  move: {ruleset: hf2, action: claim-future, facts: {future: planet-hunt, factory_sites: [sedna], supports_needed: [radiator], supports_aboard: []}}
  expect: {verdict: illegal, cites: [22.0A]}
- id: hf2-claim-future-only-greens-bernal-pushes-star-wisp
  title: Only Green's Bernal pushes a Star Wisp
  move: {ruleset: hf2, action: claim-future, facts: {future: star-wisp, sunlens_cubes: 2, factory_sites: [green-bernal, sedna], player: red}}
  expect: {verdict: illegal, cites: [18.6B]}
- id: hf2-epic-hazard-2-succeeds
  title: A 2 succeeds
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 2, stated_success: true, stated_card_lost: false}}
  expect: {verdict: legal, cites: [16.0B], says: An epic hazard op fails}
- id: hf2-epic-hazard-1-wrecks-stack-and-site
  title: A 1 wrecks the stack and site
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 1, on_site: true, stated_card_lost: true, stated_site_destroyed: true}}
  expect: {verdict: legal, cites: [16.0B], figures: {vp: 3}, says: "Is the card decommissioned: yes, as stated"}
- id: hf2-epic-hazard-promoted-freighter-survives
  title: A promoted freighter survives
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 1, card: freighter, promoted: true, stated_card_lost: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-epic-hazard-no-fee-avoids-it
  title: No fee avoids it
  move: {ruleset: hf2, action: epic-hazard, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-052
  title: No fee avoids the roll
  move: {ruleset: hf2, action: epic-hazard, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-epic-hazard-no-colonists
  title: An epic hazard op with no Colonist Module
  move: {ruleset: hf2, action: epic-hazard, without: [colonist], facts: {roll: 4}}
  expect: {verdict: illegal, cites: [16.0B, 14.2B]}
- id: hf2-epic-hazard-epic-hazard-op-costs-its-wage
  title: An epic hazard op costs its wage
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 4, wt: 0}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-end-game-one-future-ends-game-two
  title: One Future ends a game of two
  move: {ruleset: hf2, action: end-game, facts: {players: 2, futures: 1, event_since: true}}
  expect: {verdict: legal, cites: ['22.1'], figures: {trigger: 1}}
- id: hf2-end-game-not-before-next-event
  title: Not before the next event
  move: {ruleset: hf2, action: end-game, facts: {players: 2, futures: 1, event_since: false}}
  expect: {verdict: illegal, cites: ['22.1']}
- id: hf2-end-game-four-players-need-three
  title: Four players need three
  move: {ruleset: hf2, action: end-game, facts: {players: 4, futures: 2}}
  expect: {verdict: illegal, cites: ['22.1']}
- id: hf2-end-game-footfall-ends-it
  title: A Footfall ends it
  move: {ruleset: hf2, action: end-game, facts: {footfall_years: 12, event_since: true}}
  expect: {verdict: legal, cites: ['22.1']}
- id: hf2-end-game-whether-footfall-waits-open
  title: Whether a Footfall waits is open
  move: {ruleset: hf2, action: end-game, facts: {footfall_years: 12, event_since: false}}
  expect: {verdict: undecidable, cites: ['22.1']}
- id: hf2-end-game-last-election-held
  title: The last election is held
  move: {ruleset: hf2, action: end-game, facts: {final_election: false}}
  expect: {verdict: illegal, cites: ['22.2']}
- id: hf2-end-game-without-module-it-in-base
  title: Without the module it is in the base game
  move: {ruleset: hf2, action: end-game, without: [endgame], facts: {}}
  expect: {verdict: undecidable, cites: ['22.0', '14.2']}
- id: hf2-r2-27
  title: A busted star helps to end the game
  move:
    ruleset: hf2
    action: end-game
    facts: {players: 4, futures: 3, event_since: true, ends_now: true}
  expect: {verdict: legal, cites: ['22.1'], says: "The game ends at the first"}
- id: hf2-claim-glory-glory-comes-home-to-leo
  title: Glory comes home to LEO
  move: {ruleset: hf2, action: claim-glory, facts: {in_leo: true, card: colonist}}
  expect: {verdict: legal, cites: ['22.3']}
- id: hf2-claim-glory-not-to-bernal
  title: Not to the Bernal
  move: {ruleset: hf2, action: claim-glory, facts: {in_leo: false}}
  expect: {verdict: illegal, cites: ['22.3']}
- id: hf2-claim-venture-ventures-are-in-base-game
  title: Ventures are in the base game
  move: {ruleset: hf2, action: claim-venture, facts: {}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-claim-venture-space-tourism-too
  title: Space Tourism is too
  move: {ruleset: hf2, action: claim-venture, facts: {space_tourism: true}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-score-pieces-labs-and-stars-add
  title: Pieces, Labs and stars add up
  move: {ruleset: hf2, action: score, facts: {claim_disks: 3, cubes: 2, bernals: 1, rockets: 1, labs: 2, future_stars: [12], busted_stars: 1, heroism: true, base_vp: 10}}
  expect: {verdict: legal, cites: ['22.3'], figures: {vp: 43}, says: 'Each claim, cube, Bernal and'}
- id: hf2-score-lab-worth-4
  title: A Lab is worth 4
  move: {ruleset: hf2, action: score, facts: {labs: 1, stated_vp: 2}}
  expect: {verdict: illegal, cites: ['22.3'], figures: {vp: 4}}
- id: hf2-score-ventures-are-in-base-game
  title: Ventures are in the base game
  move: {ruleset: hf2, action: score, facts: {claim_disks: 1, base_awards: true}}
  expect: {verdict: undecidable, cites: ['22.3']}
- id: hf2-score-drops-claims
  title: A score is refused with the claims silently taken as 0
  move: {ruleset: hf2, action: score, facts: {cubes: 2, bernals: 1, stated_vp: 5}}
  expect: {verdict: needs-facts, cites: ['22.3']}
- id: hf2-score-drops-bernal
  title: With the Bernal Module, a player is taken to have no Bernal
  move: {ruleset: hf2, action: score, facts: {claim_disks: 3, rockets: 1, stated_vp: 5}}
  expect: {verdict: legal, cites: ['22.3', '19.2'], figures: {vp: 5}}
- id: hf2-break-tie-more-wt-wins
  title: More WT wins
  move: {ruleset: hf2, action: break-tie, facts: {wt: 5, opponent_wt: 4, stated_winner: you}}
  expect: {verdict: legal, cites: [22.3A], says: A tie on VP goes}
- id: hf2-break-tie-equal-wt-open
  title: Equal WT is open
  move: {ruleset: hf2, action: break-tie, facts: {wt: 5, opponent_wt: 5}}
  expect: {verdict: undecidable, cites: [22.3A]}
- id: hf2-end-game-footfall-without-colonists
  title: No Footfall ends a game without colonists
  move: {ruleset: hf2, action: end-game, without: [colonist], facts: {footfall_years: 12, event_since: true}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-two-colonists-are-too-few-for-a-revolution
  title: Two colonists are too few for a revolution
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, colonists_in_space: 2}}
  expect: {verdict: illegal, cites: [20.5A]}
- id: hf2-five-humans-are-spacefaring
  title: Five humans are spacefaring
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, human_colonists: 5}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-a-crash-announced-five-years-ago-must-wait
  title: A crash announced five years ago must wait
  move: {ruleset: hf2, action: claim-future, facts: {future: footfall, factory_sites: [synodic-comet], comet: {tw_thruster: true, announcing: true, turns_since: 5}}}
  expect: {verdict: illegal, cites: [20.5A]}
- id: hf2-when-a-game-of-one-ends-is-open
  title: When a game of one ends is open
  move: {ruleset: hf2, action: end-game, facts: {players: 1, futures: 0, event_since: true}}
  expect: {verdict: undecidable, cites: ['22.1']}
- id: hf2-four-futures-are-one-too-many
  title: Four Futures are one too many
  move: {ruleset: hf2, action: score, facts: {claim_disks: 0, future_stars: [12, 10, 8, 6], stated_vp: 37}}
  expect: {verdict: illegal, cites: [22.0A]}
- id: hf2-no-card-module-means-no-future
  title: No card module means no Future
  move: {ruleset: hf2, action: score, without: [freighter, colonist, gw-thruster], facts: {claim_disks: 0, future_stars: [12], stated_vp: 13}}
  expect: {verdict: illegal, cites: [22.0A]}
- id: hf2-a-lab-has-its-cubes-asked
  title: A Lab has its cubes asked
  move: {ruleset: hf2, action: score, facts: {claim_disks: 3, labs: 1, stated_vp: 9}}
  expect: {verdict: needs-facts, cites: ['22.3'], asks: cubes}
