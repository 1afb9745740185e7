"""The guessing routes."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
