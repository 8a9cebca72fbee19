"""Reads finished PDFs back: do they fold (`fold`), and did every word arrive (`words`)?"""
