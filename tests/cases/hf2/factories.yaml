# Model-written moves for: industrialize, seize-lunar-factory, claim-jump, et-produce, digital-swap, build-mobile-factory, prospect, use-support.

- id: hf2-industrialize-luna-closed-to-four
  title: Luna is closed to four
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, site.luna: true, players: 4}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-industrialize-luna-open-to-five
  title: Luna is open to five
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, site.luna: true, players: 5, factories: 1}}
  expect: {verdict: legal, cites: [14.5D], figures: {track: 8}}
- id: hf2-industrialize-factory-needs-claim
  title: A factory needs a claim
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, claim: nobody}}
  expect: {verdict: illegal, cites: ['14.5']}
- id: hf2-industrialize-robot-replaces-robonaut
  title: A robot replaces the robonaut
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, worker: robot-colonist}}
  expect: {verdict: legal, cites: ['20.6'], says: A robot colonist may be}
- id: hf2-industrialize-colonists-reactor-support
  title: A colonist's reactor is a support
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, colonist_reactor: true}}
  expect: {verdict: legal, cites: [20.3F], says: A colonist's on-board reactor may}
- id: hf2-industrialize-first-s-factory-earns-s
  title: The first S factory earns an S freighter
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: S, site.spectral_type: S, first_of_type: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-industrialize-freighter-must-match
  title: The freighter must match
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: M, site.spectral_type: S}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-industrialize-io-earns-hiiper
  title: Io earns the HIIPER
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, freighter_drawn: hiiper, site.push_site: true, first_of_type: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-industrialize-missing-refinery-in-base-game
  title: A missing refinery is in the base game
  move: {ruleset: hf2, action: industrialize, facts: {performer: crew, refinery: false}}
  expect: {verdict: undecidable, cites: ['14.5']}
- id: hf2-factories-perk-names-no-performer
  title: The free freighter does not turn on who industrialized
  move: {ruleset: hf2, action: industrialize, facts: {site.spectral_type: C, first_of_type: true, freighter_drawn: C}}
  expect: {verdict: legal, cites: ["18.2"], says: The first factory of a type earns}
- id: hf2-factories-hiiper-not-first
  title: The book does not say whether a later factory on Io earns the HIIPER
  move: {ruleset: hf2, action: industrialize, facts: {site.push_site: true, first_of_type: false, freighter_drawn: hiiper}}
  expect: {verdict: undecidable, cites: ["18.2"]}
- id: hf2-permissions-luna-with-five
  title: Five players open Luna
  move: {ruleset: hf2, action: industrialize, facts: {site.luna: true, players: 5}}
  expect: {verdict: legal, cites: [14.5D], says: Luna may take a factory}
- id: hf2-r1-19
  title: Ceres does not earn the HIIPER
  move:
    ruleset: hf2
    action: industrialize
    facts: {player: white, site.spectral_type: C, first_of_type: true, same_turn: true, site.push_site: false,
      freighter_drawn: hiiper}
  expect: {verdict: illegal, cites: ["18.2"]}
- id: hf2-r3-18
  title: The free freighter must match the site
  move: {ruleset: hf2, action: industrialize, facts: {player: orange, site.spectral_type: V, first_of_type: true, freighter_drawn: S}}
  expect: {verdict: illegal, cites: ["18.2"]}
- id: hf2-colonist-factory-no-module
  title: Turning the Colonist Module off lets a human colonist start a factory
  move: {ruleset: hf2, action: industrialize, without: [colonist], facts: {worker: human-colonist}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-first-factory-track
  title: The first factory of a type drops the track to 8
  move: {ruleset: hf2, action: industrialize, facts: {track: 10, first_of_type: true, stated_track: 10}}
  expect: {verdict: legal, cites: [14.2D, 19.5C], figures: {track: 10}}
- id: hf2-industrialize-industrializing-reads-sites-claim
  title: Industrializing reads the site's claim
  move: {ruleset: hf2, action: industrialize, facts: {site.claim: nobody}}
  expect: {verdict: illegal, cites: ['14.5']}
- id: hf2-seize-lunar-factory-faction-in-power-seizes
  title: The faction in power seizes
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: you}}
  expect: {verdict: legal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-claim-holder-reclaims
  title: The claim holder reclaims
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: nobody, claim: you}}
  expect: {verdict: legal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-not-while-another-in-power
  title: Not while another is in power
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: opponent, claim: you}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-seize-lunar-factory-claim-stays
  title: The claim stays
  move: {ruleset: hf2, action: seize-lunar-factory, facts: {in_power: you, swaps_claim: true}}
  expect: {verdict: illegal, cites: [14.5D]}
- id: hf2-r1-04
  title: With nobody in power the claim-holder takes Luna back
  move:
    ruleset: hf2
    action: seize-lunar-factory
    facts: {player: orange, players: 5, claim: you, in_power: nobody, performer: crew}
  expect: {verdict: legal, cites: ["14.5D"]}
- id: hf2-claim-jump-human-defends
  title: A human defends
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: true}}
  expect: {verdict: illegal, cites: ['14.7', '20.2']}
- id: hf2-claim-jump-felony-needs-human
  title: A felony needs a human
  move: {ruleset: hf2, action: claim-jump, facts: {human_present: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-claim-jump-who-may-in-base-game
  title: Who may is in the base game
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false}}
  expect: {verdict: undecidable, cites: ['14.7']}
- id: hf2-claim-jump-felon-may
  title: A felon may
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false, felony_privilege: true}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-claim-jump-crew-cards-felonies-stop-with-bernal
  title: A crew card's felonies stop with the Bernal away
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false, crew_card_felonies: true, bernal_at_home: false}}
  expect: {verdict: illegal, cites: [19.3A]}
- id: hf2-claim-jump-crew-cards-felonies-work-at-home
  title: A crew card's felonies work at home
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false, crew_card_felonies: true}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-claim-jump-felony-in-peace-needs-privilege-to
  title: A felony in peace needs the privilege to work
  move: {ruleset: hf2, action: claim-jump, facts: {opposing_human: false, felony_privilege: true, bernal_at_home: false, politics: start}}
  expect: {verdict: illegal, cites: [19.3A]}
- id: hf2-et-produce-any-v-card-built-on
  title: Any V card is built on Mercury
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, spectral_type: V, site.spectral_type: V}}
  expect: {verdict: legal, cites: ['14.6'], says: A factory builds any hand}
- id: hf2-et-produce-d-not-wild
  title: D is not wild
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, spectral_type: S, site.spectral_type: D}}
  expect: {verdict: illegal, cites: ['14.6', 14.2D]}
- id: hf2-et-produce-one-card-operation
  title: One card an operation
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, cards_made: 2}}
  expect: {verdict: illegal, cites: ['14.6']}
- id: hf2-et-produce-freighter-starts-stack
  title: A freighter starts its stack
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter}}
  expect: {verdict: legal, cites: [18.3A, 18.3B, 18.3C], says: Your big cube goes on}
- id: hf2-et-produce-freighter-needs-letter
  title: A freighter needs its letter
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, same_letter: false}}
  expect: {verdict: illegal, cites: [18.3B, '18.0']}
- id: hf2-et-produce-one-freighter-at-time
  title: One freighter at a time
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, freighter_in_play: true}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-et-produce-one-gw-thruster-at-time
  title: One GW thruster at a time
  move: {ruleset: hf2, action: et-produce, facts: {card: gw-thruster, gw_thruster_in_play: true}}
  expect: {verdict: illegal, cites: ['21.1']}
- id: hf2-et-produce-humans-are-not-built
  title: Humans are not built
  move: {ruleset: hf2, action: et-produce, facts: {card: colonist}}
  expect: {verdict: illegal, cites: ['20.2']}
- id: hf2-et-produce-hiiper-built-on-io
  title: The HIIPER is built on Io
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true, same_letter: false, plant: mercury-venus-or-io}}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-et-produce-hiiper-built-at-greens-bernal
  title: The HIIPER is built at Green's Bernal
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true, plant: bernal, player: green, bernal_promoted: true}}
  expect: {verdict: legal, cites: [18.3B], says: Your big cube goes on}
- id: hf2-et-produce-hiiper-built-nowhere-else
  title: The HIIPER is built nowhere else
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true}}
  expect: {verdict: illegal, cites: [18.3B]}
- id: hf2-et-produce-product-needs-stack
  title: A product needs a stack
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, stack_there: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-et-produce-dirtside-sends-it-up
  title: A dirtside sends it up
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, delivered_to: bernal, is_dirtside: true}}
  expect: {verdict: legal, cites: [19.4A], says: A dirtside's product may appear}
- id: hf2-et-produce-another-factory-does-not
  title: Another factory does not
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, delivered_to: bernal, is_dirtside: false}}
  expect: {verdict: illegal, cites: [19.4A]}
- id: hf2-et-produce-no-free-freighter-with-module
  title: No free freighter with the module
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, free_freighter: true}}
  expect: {verdict: illegal, cites: ['18.2']}
- id: hf2-et-produce-free-freighter-without-it
  title: A free freighter without it
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, free_freighter: true}}
  expect: {verdict: legal, cites: ['18.2'], says: 'Without the Freighter Module, one'}
- id: hf2-et-produce-foreign-factory-in-base-game
  title: A foreign factory is in the base game
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, factory: opponent}}
  expect: {verdict: undecidable, cites: ['14.6']}
- id: hf2-factories-hiiper-at-the-ersatz
  title: Green's Ersatz-Bernal builds the HIIPER
  move: {ruleset: hf2, action: et-produce, facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-041
  title: A legacy freighter comes free
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, spectral_type: M, site.spectral_type: M, free_freighter: true, big_cube: true}}
  expect: {verdict: legal, cites: ['18.2']}
- id: hf2-permissions-robot-built
  title: A robot is built
  move: {ruleset: hf2, action: et-produce, facts: {card: robot-colonist, spectral_type: D, site.spectral_type: D}}
  expect: {verdict: legal, cites: ["20.2"]}
- id: hf2-permissions-gw-built
  title: A first GW thruster is built
  move: {ruleset: hf2, action: et-produce, facts: {card: gw-thruster, spectral_type: D, site.spectral_type: D}}
  expect: {verdict: legal, cites: ["21.1"]}
- id: hf2-r2-07
  title: Green builds the HIIPER at his Bernal
  move:
    ruleset: hf2
    action: et-produce
    facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_promoted: true, bernal_at_home: true, has_dirtside: false, freighter_in_play: false}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-r2-16
  title: A TW thruster is the one GW card allowed
  move:
    ruleset: hf2
    action: et-produce
    facts: {player: white, card: gw-thruster, spectral_type: V, site.spectral_type: V, gw_thruster_in_play: true, stack_there: true}
  expect: {verdict: illegal, cites: [21.1|21.4]}
- id: hf2-r3-16
  title: Green builds the HIIPER at his Bernal
  move: {ruleset: hf2, action: et-produce, facts: {player: green, card: freighter, beam_rider: true, plant: bernal, bernal_promoted: true, bernal_at_home: true, freighter_in_play: false}}
  expect: {verdict: legal, cites: ["18.3B|14.5C"]}
- id: hf2-r3-17
  title: A second GW thruster cannot be built
  move: {ruleset: hf2, action: et-produce, facts: {player: red, card: gw-thruster, spectral_type: M, site.spectral_type: M, gw_thruster_in_play: true}}
  expect: {verdict: illegal, cites: ["21.1"]}
- id: hf2-et-produce-production-goes-by-letters
  title: Production goes by the letters
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, same_letter: true, spectral_type: S, site.spectral_type: D}}
  expect: {verdict: illegal, cites: ['14.6']}
- id: hf2-et-produce-production-reads-sites-factory
  title: Production reads the site's factory
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, site.factory: nobody}}
  expect: {verdict: illegal, cites: ['14.6']}
- id: hf2-et-produce-greens-bernal-builds-hiiper-with-no
  title: Green's Bernal builds the HIIPER with no factory
  move: {ruleset: hf2, action: et-produce, facts: {card: freighter, beam_rider: true, plant: bernal, factory: nobody, player: green, bernal_promoted: true}}
  expect: {verdict: legal, cites: [18.3B]}
- id: hf2-digital-swap-s-robonaut-becomes-s-refinery
  title: An S robonaut becomes an S refinery
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, spent_types: [S], product.spectral_type: S}}
  expect: {verdict: legal, cites: ['16.1'], figures: {mass_lost: 0}}
- id: hf2-digital-swap-mass-cannot-grow
  title: Mass cannot grow
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 3}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-new-letter-must-match
  title: The new letter must match
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, product.spectral_type: M}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-old-letter-must-match
  title: The old letter must match
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, freighter_type: S, spent_types: [S, C]}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-small-cube-needs-promotion
  title: A small cube needs promotion
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, cube: small-cube, freighter_promoted: false}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-digital-swap-promoted-small-cube-prints
  title: A promoted small cube prints
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, cube: small-cube, freighter_promoted: true}}
  expect: {verdict: legal, cites: ['16.1']}
- id: hf2-digital-swap-emancipated-robot-not-swapped
  title: An emancipated robot is not swapped
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, spent: [robot-colonist], emancipator: you}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-digital-swap-no-swaps-without-module
  title: No swaps without the module
  move: {ruleset: hf2, action: digital-swap, without: [freighter], facts: {mass_paid: 2, product.mass: 2}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-001
  title: Equal mass may be swapped
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: S, spent_types: [S], product.spectral_type: S, spent: [robonaut], card: refinery, mass_paid: 2, product.mass: 2}}
  expect: {verdict: legal, cites: ['16.1'], figures: {mass_paid: 2, product_mass: 2}, says: "The new card masses no more"}
  figure_names: {mass_out: mass_paid, mass_in: product_mass}
- id: hf2-002
  title: A heavier card may not
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: S, spent_types: [S], product.spectral_type: S, spent: [robonaut], card: refinery, mass_paid: 2, product.mass: 3}}
  expect: {verdict: illegal, cites: ['16.1']}
  figure_names: {mass_out: mass_paid, mass_in: product_mass}
- id: hf2-003
  title: A robot freed by another is not swapped
  move: {ruleset: hf2, action: digital-swap, facts: {freighter_type: D, spent_types: [D], product.spectral_type: D, spent: [robot-colonist], card: generator, mass_paid: 2, product.mass: 1, emancipator: opponent}}
  expect: {verdict: illegal, cites: ['16.3']}
- id: hf2-r3-15
  title: A small cube swaps two cards for one
  move: {ruleset: hf2, action: digital-swap, facts: {player: white, freighter_promoted: true, freighter_type: M, cube: small-cube, spent_types: [M, M], mass_paid: 3, product.mass: 3, product.spectral_type: M}}
  expect: {verdict: legal, cites: ["16.1"], figures: {mass_paid: 3, product_mass: 3}}
- id: hf2-digital-swap-swap-goes-by-listed-letters
  title: A swap goes by the listed letters
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product.mass: 2, same_letter: true, freighter_type: S, spent_types: [M]}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-build-mobile-factory-cube-needs-no-claim
  title: A cube needs no claim
  move: {ruleset: hf2, action: build-mobile-factory, facts: {freighter_promoted: true}}
  expect: {verdict: legal, cites: [18.6A], says: An ET Production makes a}
- id: hf2-build-mobile-factory-cube-needs-promoted-freighter
  title: A cube needs a promoted freighter
  move: {ruleset: hf2, action: build-mobile-factory, facts: {freighter_promoted: false}}
  expect: {verdict: illegal, cites: [18.6A]}
- id: hf2-r3-20
  title: A mobile factory needs no claim
  move: {ruleset: hf2, action: build-mobile-factory, facts: {player: purple, freighter_promoted: true, robonaut: true, refinery: true, on_claim: false}}
  expect: {verdict: legal, cites: ["18.6A"]}
- id: hf2-prospect-bernals-raygun-reaches-next-door
  title: A Bernal's raygun reaches next door
  move: {ruleset: hf2, action: prospect, facts: {tool: raygun, position: adjacent}}
  expect: {verdict: legal, cites: ['19.3'], says: A raygun in a Bernal}
- id: hf2-prospect-bernal-alone-cannot-prospect
  title: A Bernal alone cannot prospect
  move: {ruleset: hf2, action: prospect, facts: {tool: none}}
  expect: {verdict: illegal, cites: [19.5B]}
- id: hf2-prospect-unit-on-site-gives-isru
  title: The unit on the site gives the ISRU
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, isru: 3, stated_isru: 1}}
  expect: {verdict: illegal, cites: [20.3A, 20.3C], figures: {isru: 3}}
- id: hf2-prospect-afterburner-cools-if-it-was
  title: An afterburner cools if it was fired
  move: {ruleset: hf2, action: prospect, facts: {tool: missile, position: on-site, afterburner_cooling: true, afterburned: true}}
  expect: {verdict: legal, cites: ['14.7']}
- id: hf2-prospect-unfired-afterburner-does-not
  title: An unfired afterburner does not
  move: {ruleset: hf2, action: prospect, facts: {tool: missile, afterburner_cooling: true, afterburned: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-prospect-roll-in-base-game
  title: The roll is in the base game
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, site.roll: 3}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-prospect-eurekas-faces-are-not-given
  title: Eureka's faces are not given
  move: {ruleset: hf2, action: prospect, facts: {position: on-site, eureka_roll: 2}}
  expect: {verdict: undecidable, cites: [14.5B]}
- id: hf2-permissions-teleoperation
  title: A scientist prospects from afar
  move: {ruleset: hf2, action: prospect, facts: {performer: colonist, colonist_specialties: [science], tool: buggy, position: on-site}}
  expect: {verdict: legal, cites: [20.3A]}
- id: hf2-r3-31
  title: Whether a prospect succeeds is in the base game
  move: {ruleset: hf2, action: prospect, facts: {player: orange, tool: buggy, position: on-site, isru: 2, result_disputed: true}}
  expect: {verdict: undecidable, cites: ["16.0|20.3A"]}
- id: hf2-use-support-marx-bank-needs-generator
  title: The Marx bank needs a generator
  move: {ruleset: hf2, action: use-support, facts: {supplier: marx-capacitor, electric_generator: false}}
  expect: {verdict: illegal, cites: [14.2A]}
- id: hf2-use-support-refrigerator-cools-supports
  title: The refrigerator cools its supports
  move: {ruleset: hf2, action: use-support, facts: {supplier: magnetocaloric-radiator, electric_generator: true, cools_own_supports: true}}
  expect: {verdict: legal, cites: [14.2A], says: The Magnetocaloric Refrigerator may cool}
- id: hf2-use-support-on-board-reactor-serves
  title: An on-board reactor serves
  move: {ruleset: hf2, action: use-support, facts: {supplier: freighter, provides: [exotic-reactor], needs: exotic-reactor, stated_anti_nuke: true}}
  expect: {verdict: legal, cites: ['18.5'], says: "Is it a reactor under Anti-Nuke: yes, as stated"}
- id: hf2-use-support-colonists-reactor-serves
  title: A colonist's reactor serves
  move: {ruleset: hf2, action: use-support, facts: {supplier: colonist, provides: [neutronic-reactor], needs: neutronic-reactor, stated_anti_nuke: true}}
  expect: {verdict: legal, cites: [20.3F], says: "Is it a reactor under Anti-Nuke: yes, as stated"}
- id: hf2-use-support-only-as-own-type
  title: Only as its own type
  move: {ruleset: hf2, action: use-support, facts: {supplier: colonist, provides: [neutronic-reactor], needs: exotic-reactor}}
  expect: {verdict: illegal, cites: [20.3F]}
- id: hf2-use-support-beam-rider-escapes-anti-nuke
  title: The Beam-Rider escapes Anti-Nuke
  move: {ruleset: hf2, action: use-support, facts: {supplier: beam-rider, stated_anti_nuke: true}}
  expect: {verdict: illegal, cites: ['18.5']}
- id: hf2-use-support-other-supports-are-in-base
  title: Other supports are in the base game
  move: {ruleset: hf2, action: use-support, facts: {supplier: other}}
  expect: {verdict: undecidable, cites: [14.2A]}
- id: hf2-use-support-no-on-board-reactor-without
  title: No on-board reactor without its module
  move: {ruleset: hf2, action: use-support, without: [colonist], facts: {supplier: colonist}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-use-support-generator-without-freighters
  title: A colonist's generator serves without the Freighter Module
  move: {ruleset: hf2, action: use-support, without: [freighter], facts: {supplier: colonist, provides: [pulsed-generator], needs: pulsed-generator}}
  expect: {verdict: legal, cites: [20.3F, '18.5']}
- id: hf2-r2-20
  title: Anti-Nuke passes over the Beam-Rider
  move:
    ruleset: hf2
    action: use-support
    facts: {supplier: beam-rider, provides: [electric-generator], politics: anti-nuke}
  expect: {verdict: legal, cites: ['18.5'], says: "An on-board reactor or generator serves"}
- id: hf2-r2-21
  title: What Anti-Nuke does to a colonist's reactor is in the base game
  move:
    ruleset: hf2
    action: use-support
    without: [freighter]
    facts: {supplier: colonist, provides: [neutronic-reactor], politics: anti-nuke}
  expect: {verdict: undecidable, cites: [18.5|20.3F]}
- id: hf2-a-track-at-10-leaves-open-whether-the-factory-is-the-first
  title: A track at 10 leaves open whether the factory is the first
  move: {ruleset: hf2, action: industrialize, facts: {track: 10, stated_track: 10}}
  expect: {verdict: needs-facts, cites: [14.2D], asks: first_of_type}
- id: hf2-a-bernal-with-no-dirtside-receives-no-product
  title: A Bernal with no dirtside receives no product
  move: {ruleset: hf2, action: et-produce, facts: {card: refinery, delivered_to: bernal, has_dirtside: false}}
  expect: {verdict: illegal, cites: ['14.7']}
- id: hf2-a-legacy-freighter-is-a-stack-for-the-product
  title: A legacy freighter is a stack for the product
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, stack_there: false, free_freighter: true}}
  expect: {verdict: legal, cites: [14.2B]}
- id: hf2-a-legacy-freighter-is-the-big-cube-too
  title: A legacy freighter is the big cube too
  move: {ruleset: hf2, action: et-produce, without: [freighter], facts: {card: refinery, free_freighter: true, big_cube: false}}
  expect: {verdict: illegal, cites: [14.2B]}
- id: hf2-a-buggys-reach-is-the-base-games
  title: A buggy's reach is the base game's
  move: {ruleset: hf2, action: prospect, facts: {tool: buggy, position: farther}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-no-swap-without-a-built-freighter
  title: No swap without a built freighter
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 2, product: {mass: 2}, freighter_in_play: false}}
  expect: {verdict: illegal, cites: ['16.1']}
- id: hf2-a-swap-gives-up-a-card
  title: A swap gives up a card
  move: {ruleset: hf2, action: digital-swap, facts: {mass_paid: 0, product: {mass: 0}, spent: []}}
  expect: {verdict: illegal, cites: ['16.1']}
