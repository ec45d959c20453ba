"""A bare loop that repaints its whole window at a click, and again a second later."""

import pygame

pygame.display.init()
screen = pygame.display.set_mode()
clock, due = pygame.time.Clock(), [0]
while not pygame.event.peek(pygame.QUIT):
    now = pygame.time.get_ticks()
    if any(event.type == pygame.MOUSEBUTTONDOWN for event in pygame.event.get(exclude=pygame.QUIT)):
        due = [now, now + 1000]
    if due and now >= due[0]:
        screen.fill((40, 60, 100 + due.pop(0) % 100))
        pygame.display.flip()
    clock.tick(60)
